/**
 * Builds a Classic Cabin of 16 on its ninth or tenth day, with the load of the traffic scene `days`, as a dealer holds it.
 * The host's own code deals and closes every phase. What a dealer drops of an old phase is never made, only the
 * receipts and the ids that cite it, which saves most of the work.
 */
import { concat, randomBytes, toBase64Url, toJson } from '../../../src/crypto/bytes';
import type { Envelope } from '../../../src/crypto/envelope';
import { boxFrom, sharedKeyOf, signingKeyOf } from '../../../src/crypto/keys';
import type { Seat } from '../../../src/engine/core';
import { GAMES, newestRules } from '../../../src/engine/games';
import { send, type Device } from '../../../src/room/device/device';
import { localPlayerDevice } from '../../../src/room/device/local-identity';
import { HostContext } from '../../../src/room/host/context';
import { Host } from '../../../src/room/host/host';
import { giveReceipts } from '../../../src/room/host/phases';
import { publicSide } from '../../../src/room/host/receipts';
import type { Referee } from '../../../src/room/host/referee';
import { draftResult } from '../../../src/room/host/result';
import { defaultTerms } from '../../../src/room/host/terms';
import { Ledger } from '../../../src/room/ledger';
import { SECRET_BYTES } from '../../../src/room/link';
import { Player } from '../../../src/room/player/player';
import { Reader } from '../../../src/room/player/reader';
import { openPhase, type PhaseRecord } from '../../../src/room/record/record';
import { sealDeclaration, sealMoveRecord, sealVerdict, type Says } from '../../../src/room/wire/declaration';
import { signEntry } from '../../../src/room/wire/entry';
import { decoyNote } from '../../../src/room/wire/note';
import { lineNumber } from '../posts';
import { nativeSigner } from '../rooms';
import { CLASSIC_CABIN } from '../traffic/days';
import { DAY, HOUR } from '../world/time';

const SEATS = 16;
/** For one seat in one phase. Blanks are its action and its decoys. */
const BLANKS = 7;
const NOTES = 3;
/** The table's lines, by kind of phase. In a morning each seat also makes a claim. */
const LINES: Record<string, number> = { night: 450, morning: 150 };

export interface BuiltRoom {
  founder: string;
  secret: Uint8Array;
  /** The dealer's. */
  seed: Uint8Array;
  entries: Envelope[];
  /** A decoy for each of two seats in the open phase, which the dealer has not seen. */
  moves: Envelope[];
  /** How many entries the game would have with none dropped. */
  played: number;
}

export const hasBots = (number: number) => number % 3 === 0;

const randomId = () => toBase64Url(randomBytes(32));
const times = (length: number) => Array.from({ length }, (_, i) => i);

async function identity() {
  const seed = randomBytes(32);
  const box = boxFrom(seed);
  await box.prepare();
  return { seed, box, signer: nativeSigner(seed, await signingKeyOf(seed)) };
}

/** A table that has just been dealt. All its devices share one ledger. */
async function deal(bots: number, now: () => number) {
  const founder = await identity();
  const [secret, ledger] = [randomBytes(SECRET_BYTES), new Ledger(founder.signer.key)];
  const entries = new Map<string, Envelope>();
  const deviceOf = (keys: typeof founder): Device => ({
    ...keys,
    install: '',
    secrets: [secret],
    games: GAMES,
    ledger,
    now,
    keep: () => Promise.resolve(),
    publish(envelopes) {
      for (const envelope of envelopes) entries.set(envelope.id, envelope);
      return Promise.resolve(ledger.add(envelopes));
    },
  });
  const playerOf = (device: Device) => new Player(device, new Reader(device, () => undefined));
  const hostOf = (context: HostContext) =>
    new Host(
      context,
      () => false,
      () => 0,
    );
  const work = async (host: Host) => {
    while (await host.step());
  };

  const people = [founder, ...(await Promise.all(times(SEATS - bots - 1).map(identity)))].map(deviceOf);
  const dealer = deviceOf(await identity());
  const context = new HostContext(dealer);
  const [organiser, host] = [hostOf(new HostContext(deviceOf(founder))), hostOf(context)];
  await organiser.configure((same) => same, { ...defaultTerms(newestRules('cabin')), ...CLASSIC_CABIN });
  for (const [place, person] of people.entries()) await playerOf(person).join(`Player ${place + 1}`, true);
  await playerOf(dealer).offerToDeal('Dealer', 'command');
  await work(organiser);
  await organiser.letDeal(dealer.signer.key);
  await work(host);
  const names = times(bots).map((number) => `Bot ${number + 1}`);
  if (bots > 0) await host.lodge(names, true);
  const locals = ledger.record.members.flatMap(({ lodging }) => (lodging ? localPlayerDevice(dealer, lodging) : []));
  const devices = [...people, ...locals];
  await host.start();
  while (!openPhase(context.round)) {
    for (const device of devices) await playerOf(device).step();
    await context.referee?.keys.box.prepare(...devices.map(({ box }) => box.key));
    await work(host);
  }
  return { founder: founder.signer.key, secret, entries, devices, context, referee: context.referee as Referee };
}

/** `number` picks the day, and whether four seats are bots'. The open phase is a night, the longest, at its fullest. */
export async function buildRoom(number: number): Promise<BuiltRoom> {
  const days = 8 + (number % 2);
  // So the open phase began between 6 and 30 hours ago.
  let now = (Math.floor((Date.now() - 6 * HOUR) / DAY) - days) * DAY;
  const { founder, secret, entries, devices, context, referee } = await deal(hasBots(number) ? 4 : 0, () => now);
  const { device: dealer } = context;
  const { game, keys, round } = referee;
  let dropped = 0;

  const seatSigner = ({ result }: PhaseRecord, seat: Seat) =>
    nativeSigner(keys.seatSeed(result.phase, 0, seat), result.seatKeys[seat]);

  /** Everyone passes, so that nobody dies and the game goes its full length. */
  function movesOf(phase: PhaseRecord, seat: Seat): Says[] {
    const { ballot, actions } = game.menu(referee.opening(phase).state, seat);
    const hasDecoys = game.phases[phase.result.turn.phase.kind]?.actions;
    const moves = [...(ballot.length > 0 ? [{ vote: null }] : []), ...(actions.length > 0 ? [{ do: null }] : [])];
    const decoys = hasDecoys ? BLANKS - Number(actions.length > 0) : 0;
    return [...moves.map((move) => ({ move })), ...times(decoys).map(() => ({ decoy: true as const }))];
  }

  /** Returns what signs a seat's declarations. */
  async function declarerFor(phase: PhaseRecord, seat: Seat) {
    const { id, phase: index } = phase.result;
    const withHost = await sharedKeyOf(keys.seatSeed(index, 0, seat), keys.box.key);
    const { signer } = devices.find((one) => one.signer.key === referee.speakerKey(phase, seat)) as Device;
    const [bySeat, { room, record }] = [seatSigner(phase, seat), dealer.ledger];
    return async (says: Says) => {
      const sealed = await sealDeclaration({ result: id, seat, withHost }, signer, null, ++now, says);
      return signEntry(bySeat, { kind: 'declaration', room, round: 0, phase: index, term: record.term, ...sealed });
    };
  }

  async function answer({ result: { phase, turn } }: PhaseRecord, seat: Seat, says: Says) {
    const value = { at: ++now, reply: randomId(), says };
    const signed = { value, plain: concat(randomBytes(64), toJson(value)), isBy: () => Promise.resolve(true) };
    const minute = sealMoveRecord(keys.moveRecordKey, { signed, accepted: true });
    const receipt = { declaration: randomId(), seat, verdict: sealVerdict(value, 'accepted'), minute };
    const receipts = [{ ...receipt, ...publicSide(says, turn) }];
    await context.append({ kind: 'receipt', round: 0, phase, followed: dealer.ledger.record.term, receipts });
    dropped++;
  }

  const talkIn = ({ result: { phase } }: PhaseRecord) =>
    (['chat', 'note'] as const).flatMap((kind) => dealer.ledger.find(kind, 0, phase).map(({ id }) => id));

  /** Makes only what a dealer keeps of an old phase, and gives ids for the talk that it has dropped. */
  async function playInOutline(phase: PhaseRecord): Promise<string[]> {
    const { turn, phase: index } = phase.result;
    for (const seat of turn.awaited) for (const says of movesOf(phase, seat)) await answer(phase, seat, says);
    for (const seat of turn.phase.kind === 'morning' ? turn.speakers : []) {
      const claim = { kind: 'suspect', seat: (seat + 1) % SEATS } as const;
      await send(dealer, { kind: 'chat', round: 0, phase: index, order: 1, text: '', claim }, seatSigner(phase, seat));
    }
    const unmade = times((LINES[turn.phase.kind] ?? 0) + (turn.notes ? NOTES * SEATS : 0)).map(randomId);
    dropped += unmade.length;
    return unmade;
  }

  async function playInFull(phase: PhaseRecord) {
    const { turn, phase: index, noteKey } = phase.result;
    for (const seat of turn.awaited) {
      const declare = await declarerFor(phase, seat);
      for (const says of movesOf(phase, seat)) {
        await dealer.publish([await declare(says)]);
        await giveReceipts(context, phase);
      }
    }
    const speakers = turn.speakers.map((seat) => seatSigner(phase, seat));
    for (const order of times(LINES[turn.phase.kind] ?? 0)) {
      const line = { kind: 'chat', round: 0, phase: index, order, text: lineNumber(order) } as const;
      await send(dealer, line, speakers[order % speakers.length]);
    }
    const noteSigner = nativeSigner(keys.noteSeed(index, 0), noteKey);
    for (const key of times(turn.notes ? NOTES * SEATS : 0).map(() => randomBytes(32)))
      await send(dealer, { kind: 'note', round: 0, phase: index, sealed: decoyNote(key) }, noteSigner);
  }

  async function close(phase: PhaseRecord, unmade: string[] = []) {
    now = phase.result.deadline;
    const talk = [...talkIn(phase), ...unmade];
    await context.append(draftResult(referee, referee.resolve(phase), now, { talk, closed: phase }));
  }

  const current = () => openPhase(round) as PhaseRecord;
  const isLastDay = ({ result: { turn } }: PhaseRecord) => turn.phase.kind === 'day' && turn.phase.number === days;
  while (!isLastDay(current())) await close(current(), await playInOutline(current()));
  await playInFull(current());
  await close(current());
  await playInFull(current());

  const guests = current().result.turn.awaited.filter((seat) => !round.holders[seat]?.lodging);
  const moves: Envelope[] = [];
  for (const seat of guests.slice(0, 2)) moves.push(await (await declarerFor(current(), seat))({ decoy: true }));
  return { founder, secret, seed: dealer.seed, entries: [...entries.values()], moves, played: entries.size + dropped };
}
