/** Holds every reason that the Cabin's bots give against the game's record, with none of the bots' own code. */
import { expect, test } from 'vitest';
import { botFor } from '../../src/bots';
import { QuickDice } from '../../src/bots/dice';
import { randomBot } from '../../src/bots/random';
import { playGame } from '../../src/bots/sim/table';
import { BADDIE_ACTIONS, cabin } from '../../src/engine/cabin';
import { draw } from '../../src/engine/core';
import { repeats } from '../support/sample';
import { anyTable } from './tables';

const isBad = (action) => BADDIE_ACTIONS.includes(action);
const WORK = ['scavenge', 'install'];

/** What a seat's findings of one day say of `them`. A finding is about whomever its actor chose. */
function sightings({ actions, notices }, me, them) {
  const action = actions.get(me);
  return (notices.get(me) ?? []).flatMap((notice) => {
    if (notice.type === 'watched') return notice.visitors.includes(them) ? { at: action?.on ?? action?.do } : [];
    if (notice.type === 'went') return action?.on === them ? { at: notice.to ?? notice.place } : [];
    if (notice.type === 'intent') return action?.on === them ? { deed: notice.do } : [];
    return notice.who === them ? { deed: notice.do, side: notice.side, role: notice.role } : [];
  });
}

/** A check for each kind of reason. `past` holds the closed phases, and `pending` what the bot has just said. */
function checksOf(sight, past, pending) {
  const now = sight.phases.at(-1);
  const { board, view } = now;
  const phases = [...past, { ...now, claims: [...now.claims, ...pending] }];
  const phaseOf = (kind, day) => phases.find(({ turn }) => turn.phase.kind === kind && turn.phase.number === day);
  const linesOf = (by, day) =>
    phases
      .filter((phase) => day === undefined || phase.board.day === day)
      .flatMap(({ claims }) => claims.flatMap(({ seat, claim }) => (seat === by ? claim : [])));
  const ballotOf = (by, kind, day) => phaseOf(kind, day)?.ballots.find(({ seat }) => seat === by)?.vote;
  const voted = (by, question, on, day) =>
    phaseOf('morning', day).board.question === question && ballotOf(by, 'morning', day) === on;
  const reported = (by, side) =>
    linesOf(by).flatMap((claim) => (claim.kind === 'checked' && claim.side === side ? claim.seat : []));
  const suspected = (by, on) => linesOf(by, board.day).filter(({ kind, seat }) => kind === 'suspect' && seat === on);
  const isAgainst = (by, on) =>
    suspected(by, on).length > 0 || (board.question === 'lock' && ballotOf(by, 'morning', board.day) === on);
  const roleOf = (by) => linesOf(by).findLast(({ kind }) => kind === 'role')?.role;
  const jobOf = (by, day) => linesOf(by, day).findLast(({ kind }) => kind === 'plan')?.do;
  const seats = [...board.characters.keys()];
  const cardsOf = (role) => (role === 'classmate' ? Infinity : (sight.setup.roles?.[role] ?? 1));
  const isClone = (me) => me !== sight.seat;
  const seen = (me, them, day) => (isClone(me) ? [] : sightings(phaseOf('day', day), me, them));
  const everSeen = (me, them) => (isClone(me) ? [] : past.flatMap((phase) => sightings(phase, me, them)));
  /** A clone has seen nothing, and may only repeat what its seat said in life. */
  const repeated = (me, them, because) =>
    isClone(me) &&
    past.some(({ claims, clones }) =>
      claims.some(
        ({ seat, claim }) =>
          seat === me &&
          !clones.includes(me) &&
          claim.seat === them &&
          String(Object.values(claim.because ?? {})) === String(Object.values(because)),
      ),
    );
  const diedOn = (day) =>
    seats.filter(
      (seat) =>
        phaseOf('day', day).board.characters[seat].alive && !phaseOf('night', day + 1).board.characters[seat].alive,
    );
  const gained = (day, ...places) =>
    places.reduce((sum, place) => sum + phaseOf('night', day + 1).board[place] - phaseOf('day', day).board[place], 0);
  /** How many parts the day's promises should have moved, going by the roles claimed until then. */
  function promised(job, expert, day) {
    const workers = phaseOf('day', day).turn.awaited.filter((seat) => jobOf(seat, day) === job);
    const said = phases.filter((phase) => phase.board.day <= day).flatMap(({ claims }) => claims);
    const isExpert = (by) => said.findLast(({ seat, claim }) => seat === by && claim.role)?.claim.role === expert;
    return workers.some(isExpert) ? 2 : Math.min(1, workers.length);
  }
  const toFind = (day) => promised('scavenge', 'scrounger', day);
  const toFit = (day) => Math.min(promised('install', 'engineer', day), phaseOf('day', day).board.garage + toFind(day));
  const wasInside = (them, day) => phaseOf('day', day).board.closet.includes(them);
  const knowsGraduate = (me, one) =>
    one === me ||
    board.characters[one].side === 'graduates' ||
    reported(me, 'graduates').includes(one) ||
    everSeen(me, one).some(({ side, role }) => side === 'graduates' || (role && !side));
  const knowsBaddie = (me, one) =>
    board.characters[one].side === 'baddies' ||
    reported(me, 'baddies').includes(one) ||
    everSeen(me, one).some(
      ({ at, deed, side }) => isBad(deed) || side === 'baddies' || at === 'bus' || at === 'watch-bus',
    );

  // Each takes the speaker, the seat spoken of, and the reason.
  return {
    hunch: () => true,
    'no-grounds': (me) => !now.ballots.some(({ seat, vote }) => seat === me && typeof vote === 'number'),
    'keep-inside': (me) =>
      board.closet.length > 0 && !now.ballots.some(({ seat, vote }) => seat === me && typeof vote === 'number'),
    'lesser-evil': (_, them) => board.closet.includes(them),
    'no-case': (_, them) => !seats.some((by) => by !== them && reported(by, 'baddies').includes(them)),
    agree: (me, them, { seat }) => seat !== me && isAgainst(seat, them),
    'accused-me': (me, them) => isAgainst(them, me) || reported(them, 'baddies').includes(me),
    'voted-me': (me, them, { day }) => voted(them, 'lock', me, day),
    hasty: (_, them, { seat }) => suspected(them, seat).some(({ because }) => because?.kind === 'hunch'),
    freed: (_, them, { seat, day }) => voted(them, 'release', seat, day),
    'wanted-lock': (me, them) => [me, them].map((by) => ballotOf(by, 'night', board.day)).join() === 'release,lock',
    'wanted-release': (me, them) => [me, them].map((by) => ballotOf(by, 'night', board.day)).join() === 'lock,release',
    'low-trust': (_, them) => board.characters[them].trust !== null && board.characters[them].trust <= 2,
    'my-finding': knowsBaddie,
    'found-clear': knowsGraduate,
    'their-finding': (me, them, { seat }) => seat !== me && reported(seat, 'baddies').includes(them),
    vouched: (me, them, { seat }) =>
      seat !== me &&
      (reported(seat, 'graduates').includes(them) ||
        linesOf(seat).some((one) => one.kind === 'trust' && one.seat === them)),
    rival: (_, them, { seat }) =>
      roleOf(seat) === roleOf(them) && seats.filter((by) => roleOf(by) === roleOf(them)).length > cardsOf(roleOf(them)),
    'my-role': (me, them) => roleOf(them) === (isClone(me) ? roleOf(me) : view.role),
    'tall-story': (me, them) =>
      cardsOf(roleOf(them)) === 0 ||
      new Set(reported(them, 'baddies')).size > past[0].baddies ||
      reported(them, 'baddies').some((one) => knowsGraduate(me, one)) ||
      reported(them, 'graduates').some((one) => knowsBaddie(me, one)),
    'broke-word': (_, them, { day }) =>
      jobOf(them, day) === 'install'
        ? gained(day, 'bus') <= 0
        : jobOf(them, day) === 'scavenge' && gained(day, 'bus', 'garage') < 0,
    'kept-word': (_, them, { day }) =>
      jobOf(them, day) === 'scavenge'
        ? gained(day, 'bus', 'garage') > 0
        : jobOf(them, day) === 'install' && (gained(day, 'bus') > 0 || gained(day, 'garage') < toFind(day)),
    'calm-without': (_, them, { day }) =>
      wasInside(them, day) &&
      diedOn(day).length === 0 &&
      gained(day, 'bus') >= 0 &&
      gained(day, 'bus', 'garage') >= toFind(day),
    alibi: (_, them, { day }) =>
      wasInside(them, day) &&
      (diedOn(day).length > 0 || gained(day, 'bus') < toFit(day) || gained(day, 'bus', 'garage') < toFind(day)),
    visited: (me, them, because) =>
      diedOn(because.day).includes(because.seat) &&
      (seen(me, them, because.day).some(({ at }) => at === because.seat) || repeated(me, them, because)),
    'off-plan': (me, them, because) => {
      const job = jobOf(them, because.day);
      const places = { scavenge: ['junkyard', 'watch-garage'], install: ['garage', 'watch-garage', 'watch-bus'] }[job];
      const isOff = ({ at, deed }) =>
        deed ? deed !== job : places ? !places.includes(at) : ['garage', 'watch-garage', 'watch-bus'].includes(at);
      return seen(me, them, because.day).some(isOff) || repeated(me, them, because);
    },
    'saw-harmless': (me, them, because) =>
      seen(me, them, because.day).some(({ at, deed }) => at !== 'bus' && !isBad(deed)) || repeated(me, them, because),
  };
}

/** A person who plays at random, asks why, and claims anything. */
function meddle(sight, dice) {
  const { turn, claims, voices } = sight.phases.at(-1);
  const seat = draw(
    dice,
    turn.awaited.filter((other) => other !== sight.seat),
  );
  const claim = draw(dice, [
    { kind: 'why', seat },
    { kind: 'why', seat },
    { kind: 'suspect', seat },
    { kind: 'role', role: draw(dice, cabin.claims.roles) },
    { kind: 'checked', seat, side: draw(dice, cabin.claims.sides) },
    { kind: 'plan', do: draw(dice, WORK) },
  ]);
  const mayTalk = seat !== undefined && turn.speakers.includes(sight.seat) && voices[0].seat === sight.seat;
  const speaks = mayTalk && !claims.some((line) => line.seat === sight.seat) && dice.roll(8) === 0;
  return [...randomBot.think(sight, dice), ...(speaks ? [{ seat: sight.seat, claim }] : [])];
}

/** Plays a game, and returns the reasons that were given and all that was wrong. */
function audit(seed, bot = botFor('cabin')) {
  const past = [];
  const given = [];
  const faults = [];
  const table = anyTable('cabin', seed);
  let open;
  function think(sight, dice) {
    open = sight.phases.at(-1);
    if (seed % 2 === 0 && sight.seat % 6 === 0) return meddle(sight, dice);
    const intents = bot.think(sight, dice);
    intents.forEach(({ seat, claim, move }, i) => {
      const before = intents[i - 1];
      const isAnnounced = before?.seat === seat && before.claim?.because && before.claim.seat === move?.vote;
      if (typeof move?.vote === 'number' && !isAnnounced) faults.push({ seed, unannounced: move });
      if (!['suspect', 'trust', 'pass'].includes(claim?.kind)) return;
      const { kind } = claim.because;
      const isTrue = checksOf(
        sight,
        past,
        intents.slice(0, i).filter((one) => one.claim),
      )[kind];
      const { backs } = cabin.claims.reasons.find((word) => word.kind === kind);
      given.push({ kind, byClone: seat !== sight.seat });
      if (backs !== claim.kind || !isTrue(seat, claim.seat, claim.because))
        faults.push({ seed, day: open.board.day, seat, claim });
    });
    return intents;
  }
  function resolve(state, queue, dice) {
    const outcome = cabin.resolve(state, queue, dice);
    const notices = new Map();
    for (const { to, notice } of outcome.events) if (notice) notices.set(to, [...(notices.get(to) ?? []), notice]);
    past.push({
      turn: cabin.turn(state),
      board: cabin.board(state),
      claims: open.claims,
      ballots: queue.flatMap(({ seat, move }) => ('vote' in move ? { seat, vote: move.vote } : [])),
      actions: new Map(queue.filter(({ move }) => 'do' in move).map(({ seat, move }) => [seat, move])),
      notices,
      clones: state.characters.filter(({ life }) => life === 'clone').map(({ seat }) => seat),
      baddies: state.season.baddieCount,
    });
    return outcome;
  }
  const match = { ...table, game: { ...cabin, resolve }, botAt: () => ({ think }) };
  playGame(match, { rules: new QuickDice(seed), bots: new QuickDice(~seed) });
  return { given, faults };
}

test('every ballot for a name follows a reason, and every reason is true to the record', { timeout: 240_000 }, () => {
  const games = Array.from({ length: repeats(400, 50) }, (_, seed) => audit(seed));
  expect(games.flatMap(({ faults }) => faults)).toEqual([]);
  const given = games.flatMap((game) => game.given);
  // These fit Forest Fuss, or people.
  const kinds = cabin.claims.reasons
    .map(({ kind }) => kind)
    .filter((kind) => !['quiet', 'seems-honest', 'wavered', 'listening'].includes(kind));
  expect(new Set(given.map(({ kind }) => kind))).toEqual(new Set(kinds));
  expect(given.filter(({ byClone }) => byClone).length).toBeGreaterThan(5);
});

test('that check catches a bot that names the wrong witness, and one that votes in silence', () => {
  const altered = (change) => ({ think: (...args) => change(botFor('cabin').think(...args)) });
  const misquote = ({ seat, claim, move }) =>
    claim?.because?.kind === 'their-finding'
      ? { seat, claim: { ...claim, because: { ...claim.because, seat: claim.seat } } }
      : { seat, ...(claim ? { claim } : { move }) };
  const faultsOf = (bot) => [3, 15].flatMap((seed) => audit(seed, bot).faults);
  expect(faultsOf(altered((intents) => intents.map(misquote)))).not.toEqual([]);
  expect(faultsOf(altered((intents) => intents.toReversed()))).not.toEqual([]);
});
