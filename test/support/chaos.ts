import { draw } from '../../src/engine/core';
import { HOUSE_RULES, turningOn } from '../../src/engine/forest/house-rules';
import { GAMES } from '../../src/engine/games';
import { audit } from '../../src/room/audit/audit';
import { defaultTerms } from '../../src/room/host/terms';
import { randomMove } from '../engine/random-play';
import { chaosClub } from './chaos-club';
import { withSeededCrypto } from './chaos-crypto';
import { checkMaster, masterTaps } from './chaos-master';
import { checkGame } from './chaos-replay';
import { guestUpsets, hostUpsets, organiserUpsets } from './chaos-upsets';
import { ChaosWorld } from './chaos-world';
import { randomSetup } from './mafia-decks';

const MAX_STEPS = 5000;
const HARMLESS = ['dealer', 'handover', 'master', 'new-host', 'unreceipted', 'overtaken'];

/**
 * Every fifth game is Cabin, which takes several times as long; and every other one of those is played over days.
 * Another fifth is Mafia, with a random deck of its own cards.
 */
function tableFor(seed, world) {
  const game = GAMES.find(({ id }) => id === ({ 0: 'cabin', 3: 'mafia' }[seed % 5] ?? 'forest'));
  const seconds = Object.fromEntries(Object.keys(game.phases).map((kind) => [kind, 20]));
  const pace = seed % 10 === 0 ? { kind: 'classic', zone: 'Europe/Berlin' } : { kind: 'live', seconds };
  const setup = Object.fromEntries(
    Object.entries(game.defaultSetup).map(([rule, value]) => [
      rule,
      typeof value === 'boolean' ? world.chance(0.5) : value,
    ]),
  );
  if (game.id === 'forest') Object.assign(setup, turningOn(HOUSE_RULES.filter(() => world.chance(0.5))));
  const seats = game.players.min + draw(world.dice, [0, 0, 1, 2]);
  if (game.id === 'mafia') Object.assign(setup, randomSetup(world.dice, seats));
  return { game, terms: { ...defaultTerms(game), setup, pace }, players: seats + Number(world.hasMaster) };
}

/** Tells the witness what the command that is running means to do. */
async function meaning(phone, intent, work) {
  phone.intent = intent;
  try {
    await work();
  } finally {
    if (phone.intent === intent) phone.intent = null;
  }
}

function playerTaps(world, phone, { index, voices, turn }, sharer = null) {
  const { dice } = world;
  const voice = voices.length > 0 && draw(dice, voices);
  if (!voice) return;
  const { seat, menu, ballot, action, ready } = voice;
  const offers = menu.actions.filter((offer) => !offer.unavailable);
  const wants = (slot) => world.chance(slot.last ? 0.2 : 0.9);
  const moves = [
    menu.ballot.length > 0 && wants(ballot) && { vote: world.chance(0.05) ? null : draw(dice, menu.ballot) },
    offers.length > 0 && wants(action) && (world.chance(0.05) ? { do: null } : randomMove(draw(dice, offers), dice)),
  ].filter(Boolean);
  const says = turn.speakers.includes(seat) && world.chance(0.05);
  const notes = turn.notes && world.chance(0.05);
  const isReady = !ready.last && world.chance(0.3);

  const turnWithPhone = async (player) => {
    for (const move of moves) {
      const keys = player.speaking(index, seat).voice.keys();
      await meaning(phone, { phase: index, seat, move, keys, sharer }, () => player.declare(index, seat, move));
    }
    if (says) await player.say(seat, `Step ${world.steps}`);
    if (notes) await player.note(`Step ${world.steps}. `.repeat(world.steps % 3 === 0 ? 100 : 1));
    if (isReady) await player.getReady(index, seat);
  };
  phone.taps('asPlayer', turnWithPhone, sharer);
}

function organiserTaps(world, phone, { index, timer }, { pace }, skew) {
  const ahead = phone.clockError + skew;
  const commandsDealer = !phone.session.status().isHost;
  if (world.chance(0.03)) {
    phone.taps('asHost', (host) =>
      meaning(phone, { held: world.witness.movesHeldBy(phone, index) }, () => host.endPhase(index)),
    );
  } else if (world.chance('paused' in timer ? 0.7 : 0.02)) {
    phone.taps('asHost', (host) => host.pause(index, !('paused' in timer)));
  } else if (commandsDealer && world.chance(0.04)) {
    phone.taps('asHost', (host) => host.extend(index, 10_000));
  } else if (pace.kind === 'classic' && world.chance(0.5) && timer.deadline > world.time + ahead) {
    // The hours go by, and now and then the host oversleeps.
    world.time = timer.deadline - ahead + (world.chance(0.2) ? world.dice.roll(20) * 3_600_000 : -8000);
  }
}

/**
 * Votes can't settle a split if the one who would decide it has been removed, so the smaller side taps "Join the others".
 * They wait long, or they would hide a split that should have settled itself.
 */
function joinsTheOthers(world, phone, { hosting: { split } }) {
  if (!world.isCalm || world.steps < MAX_STEPS / 2 || !split || split.there <= split.here) return false;
  world.count('phones that changed sides by hand');
  phone.taps('asHeir', (heir) => heir.changeSides());
  return true;
}

/** What a person does with what their phone shows. */
function use(world, phone, terms) {
  const view = phone.session.view();
  const { stage, standing, members, isHost, isOrganiser, dealer, dealerOffers, commands } = view;
  if (isHost && !phone.install && stage.kind === 'searching')
    return phone.taps('asHost', (host) => host.configure((same) => same, terms));
  if (standing === 'stranger' && !phone.install)
    return phone.taps('asPlayer', (player) =>
      phone.isDealer ? player.offerToDeal(phone.name, 'command') : player.join(phone.name, true),
    );
  const sharer = members.find(({ lodger }) => lodger)?.key;
  const phones = members.length - Number(sharer !== undefined);
  if (isOrganiser && stage.kind === 'lobby' && phones === world.players + Number(world.hasDealer)) {
    if (world.hasSharer && !sharer) return phone.taps('asHost', (host) => host.lodge(['Sharer'], false));
    if (world.hasMaster && !view.master) return phone.taps('asPlayer', (player) => player.beMaster());
    const offer = !dealer && dealerOffers[0];
    return phone.taps('asHost', (host) => (offer ? host.letDeal(offer.key) : host.start()));
  }
  if (stage.kind !== 'play' || joinsTheOthers(world, phone, view)) return;
  world.witness.sees(stage.play.now, phone.ledger.record.head);
  if (stage.play.now.turn.winner || standing !== 'member') return;
  // An organiser sees what is pending, and doesn't pile up commands for a dealer that is away.
  const isInControl = isOrganiser && commands.pending.length < 3;
  if (isHost) hostUpsets(world, phone);
  if (isInControl && organiserUpsets(world, phone, view)) return;
  if (phone.isDealer || (!isHost && guestUpsets(world, phone, view))) return;
  if (stage.play.overview && masterTaps(world, phone, stage.play)) return;
  const { isDead, deadMayTalk, index } = stage.play.now;
  const role = terms.setup.deck?.cards[0].id ?? 'wolf';
  if (isDead && deadMayTalk && world.steps % 7 === 0)
    phone.taps('asPlayer', (player) => player.predict({ winner: 'draw', roles: [{ seat: index % 5, role }] }));
  if (isHost && sharer && world.chance(0.5)) {
    const { now } = phone.session.view(sharer).stage.play;
    world.witness.sees(now, phone.ledger.record.head);
    return playerTaps(world, phone, now, sharer);
  }
  playerTaps(world, phone, stage.play.now);
  if (isInControl) organiserTaps(world, phone, stage.play.now, terms, view.skew);
}

/** Every host here is honest. The verdict may tell what the network did, and nothing else. */
function checkVerdict(world, ledger, { status, fault, remarks }) {
  const isFounded = ({ kind }) => (kind === 'overruled' ? ledger.branches().length > 0 : HARMLESS.includes(kind));
  const unfounded = remarks.find((remark) => !isFounded(remark));
  const hadTwoHosts = remarks.some(({ kind }) => kind === 'overruled');
  if (status !== (hadTwoHosts ? 'qualified' : 'verified') || unfounded)
    throw new Error(`The audit says ${status}: ${JSON.stringify(fault ?? unfounded)}`);
  if (remarks.some(({ changedOutcome }) => changedOutcome)) world.count('verdicts that name a delay');
  if (hadTwoHosts) world.count('verdicts that name two hosts at once');
}

/** No command was answered twice, and none that adds time added it twice. */
function checkCommands({ witness }, ledger) {
  const chain = ledger.trunk();
  const answered = chain.flatMap(({ kind, command }) => (kind === 'answer' ? command : []));
  if (new Set(answered).size < answered.length) throw new Error('A command was answered twice');
  const extensions = chain.filter(
    ({ kind, cause }) => kind === 'timer' && witness.stored.get(cause)?.command.name === 'extend',
  );
  const done = chain.filter(
    ({ kind, command, refusal }) =>
      kind === 'answer' && !refusal && witness.stored.get(command).command.name === 'extend',
  );
  if (done.some(({ command }) => extensions.filter(({ cause }) => cause === command).length !== 1))
    throw new Error('Time was not added exactly once');
}

function countUpsets(world, ledger) {
  let host = world.founder;
  for (const entry of ledger.trunk()) {
    if (entry.kind === 'answer') world.count(entry.refusal ? 'commands refused' : 'commands carried out');
    if (entry.kind === 'organiser') world.count('organisers appointed');
    if (entry.kind === 'table' && entry.dealer) world.count('games that a dealer dealt');
    if (entry.kind === 'table' && entry.seats.some(({ lodging }) => lodging)) world.count('games with a shared phone');
    if (entry.renewal) world.count('removals');
    if (entry.kind === 'handover' && entry.to.name) world.count('seats handed over');
    if (entry.kind !== 'succession') continue;
    world.count(`hosts ${entry.signer !== host ? 'elected' : entry.host.key === host ? 'moved' : 'appointed'}`);
    host = entry.host.key;
  }
  if (ledger.branches().length > 0) world.count('branches that lost', ledger.branches().length);
}

/** Plays one whole game through every fault, and throws unless it came out right. The seed fixes every byte of it. */
export function chaosGame(seed) {
  return withSeededCrypto(`chaos ${seed}`, async () => {
    const world = new ChaosWorld(seed);
    const { game, terms, players } = tableFor(seed, world);
    world.seat(players);
    if (world.hasDealer) world.addDealer();

    const isOver = ({ session, ledger }) => session && ledger.record.rounds[0]?.secret;
    // It may have ended on a branch that loses once everyone is back.
    while (!world.isCalm || !world.phones.every(isOver)) {
      do {
        if (world.steps >= MAX_STEPS) throw new Error('The game does not end');
        for (const phone of world.phones)
          if (phone.session && !phone.isBusy && world.chance(0.4)) use(world, phone, terms);
        await world.step();
      } while (!world.isCalm && !world.phones.some(isOver));
      if (world.phones.some(isOver)) await world.heal();
    }

    const { ledger, session } = world.phones[players - 1];
    const { head, rounds } = ledger.record;
    world.count('moves accepted', checkGame(world, game));
    const report = await audit(session.view().stage.play.evidence(), GAMES);
    checkVerdict(world, ledger, report);
    if (world.hasMaster) checkMaster(world, ledger, report.replay);
    checkCommands(world, ledger);
    countUpsets(world, ledger);
    world.count('moves made', world.witness.moves.size);
    world.count('phases', rounds[0].phases.length - 1);
    world.count(`games of ${game.id}, ${terms.pace.kind}`);
    return { head, counts: world.counts };
  });
}

/** What the soak does for one seed: a game, and for every tenth also a room that plays several. */
export async function chaosRun(seed) {
  const { counts } = await chaosGame(seed);
  return seed % 10 === 1 ? { ...counts, ...(await chaosClub(seed)).counts } : counts;
}
