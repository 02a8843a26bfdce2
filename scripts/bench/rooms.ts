/** Rooms to measure, played by real clients in Node. */
import { createPrivateKey, sign } from 'node:crypto';
import { allModules } from '../../src/client/modules/all';
import { roomToJoin } from '../../src/client/founding';
import { openRoom } from '../../src/client/open-room';
import type { Platform } from '../../src/client/platform';
import { memoryStorage } from '../../src/client/platforms/memory-storage';
import { systemClock } from '../../src/client/platforms/system-clock';
import { fromBase64Url, randomBytes, toBase64Url, toJson } from '../../src/crypto/bytes';
import { derive } from '../../src/crypto/derive';
import { signEnvelope, type Envelope } from '../../src/crypto/envelope';
import { boxFrom, signerFrom, type Signer } from '../../src/crypto/keys';
import { newestRules, type GameId } from '../../src/engine/games';
import type { Controls } from '../../src/room/host/controls';
import { defaultTerms } from '../../src/room/host/terms';
import { SECRET_BYTES, type Invitation } from '../../src/room/link';
import { openPhase } from '../../src/room/record/record';
import type { PostTime } from '../../src/room/wire/fields';
import { DEFAULT_NETWORK } from '../../src/room/wire/network';
import { PHASE_SECONDS } from '../../src/room/wire/pace';
import { openPart } from '../../src/room/wire/sealed-part';
import { localSync } from '../../src/sync/local';
import { lineNumber, postNumber } from './posts';

export const PLAYERS = 14;
const PHASES_OF_TALK = 10;
const MINUTE_MS = 60_000;
const START = Date.now();

export interface BenchRoom {
  invitation: Invitation;
  /** Each member's, in seat order. The first is the host's. */
  seeds: Uint8Array[];
  entries: Envelope[];
}

async function gather(members: number, id: GameId = 'cabin') {
  const game = newestRules(id);
  const hostSeed = randomBytes(32);
  const seeds = [hostSeed, ...Array.from({ length: members - 1 }, () => randomBytes(32))];
  const invitation: Invitation = {
    secret: randomBytes(SECRET_BYTES),
    host: signerFrom(hostSeed).key,
    network: DEFAULT_NETWORK,
    format: 2,
  };
  const held = new Map<string, Envelope>();
  const listeners: ((entries: Envelope[]) => void)[] = [];

  function add(entries: Envelope[]) {
    const fresh = entries.filter(({ id }) => !held.has(id));
    for (const entry of fresh) held.set(entry.id, entry);
    for (const listener of listeners) listener(fresh);
  }

  const neverFires = () => () => undefined;
  const platform = (): Platform => ({
    storage: memoryStorage(),
    connect: () =>
      Promise.resolve({
        ...localSync(),
        entries: () => [...held.values()],
        add,
        onEntries: (listener) => void listeners.push(listener),
      }),
    // Nothing happens in the room but what the benchmark asks for.
    clock: { ...systemClock, after: neverFires, every: neverFires },
    modules: allModules,
    report: console.error,
  });
  const open = (seed: Uint8Array) => openRoom(platform(), roomToJoin(invitation, seed));
  const { session: host, ledger } = await open(hostSeed);
  const guests = await Promise.all(seeds.slice(1).map(open));
  const sessions = [host, ...guests.map(({ session }) => session)];

  async function settle() {
    for (let before = -1; before < held.size;) {
      before = held.size;
      await Promise.all(sessions.map((session) => session.idle()));
    }
  }

  // No timer may end a phase behind the benchmark's back.
  const seconds = Object.fromEntries(Object.keys(game.phases).map((kind) => [kind, PHASE_SECONDS.max]));
  await host.asHost((it) => it.configure((same) => same, { ...defaultTerms(game), pace: { kind: 'live', seconds } }));
  for (const [place, session] of sessions.entries()) {
    await session.asPlayer((player) => player.join(`Player ${place + 1}`, true));
    await settle();
  }

  return {
    ledger,
    add,
    room: (): BenchRoom => ({ invitation, seeds, entries: [...held.values()] }),
    async command(work: (host: Controls) => Promise<void>) {
      await host.asHost(work);
      await settle();
    },
    /** From here on only the host follows the game. */
    dismissGuests() {
      listeners.length = 1;
      for (const guest of sessions.splice(1)) guest.stop();
    },
  };
}

export const lobbyOf = async (members: number): Promise<BenchRoom> => (await gather(members)).room();

async function deal(id?: GameId, players = PLAYERS) {
  const table = await gather(players, id);
  await table.command((host) => host.start());
  return table;
}

export const dealtRoom = async (id?: GameId, players?: number): Promise<BenchRoom> => (await deal(id, players)).room();

export const withoutMailbox = (room: BenchRoom): BenchRoom => ({
  ...room,
  invitation: { ...room.invitation, network: { ...DEFAULT_NETWORK, mailbox: false } },
});

/** The same signatures as `signerFrom` gives, fast enough for 50,000. */
export function nativeSigner(seed: Uint8Array, x = signerFrom(seed).key): Signer {
  const d = toBase64Url(derive(seed, 'sign'));
  const key = createPrivateKey({ key: { kty: 'OKP', crv: 'Ed25519', d, x }, format: 'jwk' });
  const signNow = (message: Uint8Array) => sign(null, message, key);
  return { ...signerFrom(seed, x), sign: signNow, signAsync: (message) => Promise.resolve(signNow(message)) };
}

/**
 * A game in its tenth phase of talk. The mailbox is off. `linesLeft` says how many lines the game still lacks, and
 * `write` makes a phase's next one.
 */
async function play(
  linesLeft: (entries: number, lines: number) => number,
  write: (order: number, said: Envelope[]) => { text: string; reply?: string | undefined; time?: PostTime },
  toTheEnd = false,
): Promise<BenchRoom> {
  const table = await deal();
  table.dismissGuests();
  const { seeds } = table.room();
  const boxes = seeds.map(boxFrom);

  for (let [left, lines] = [PHASES_OF_TALK, 0]; ;) {
    const round = table.ledger.record.rounds.at(-1);
    const [result, hostBox] = [openPhase(round)?.result, round?.table?.box];
    if (!result || !hostBox) throw new Error('The game ended before its talk did');
    const { phase, turn, sealed } = result;
    const speakers = boxes
      .flatMap((box, seat) => openPart(box.sharedWith(hostBox), phase, sealed[seat] ?? '')?.voices ?? [])
      .filter(({ seat }) => turn.speakers.includes(seat))
      .map(({ seed }) => nativeSigner(fromBase64Url(seed)));
    if (speakers.length > 0) {
      const length = Math.floor(linesLeft(table.room().entries.length, lines) / left--);
      const body = { kind: 'chat', room: table.ledger.room, round: 0, phase } as const;
      const said: Envelope[] = [];
      for (let order = 0; order < length; order++) {
        const speaker = speakers[order % speakers.length];
        if (speaker) said.push(signEnvelope(speaker, toJson({ ...body, order, ...write(order, said) })));
      }
      table.add(said);
      lines += length;
    }
    if (left === 0) break;
    await table.command((host) => host.endPhase(phase));
  }
  const open = () => openPhase(table.ledger.record.rounds.at(-1))?.result.phase;
  while (toTheEnd && open() !== undefined) await table.command((host) => host.endPhase(open() ?? 0));
  const room = table.room();
  if (!room.entries.every(({ id }) => table.ledger.get(id))) throw new Error('The chat is malformed');
  return withoutMailbox(room);
}

const played = new Map<number, Promise<BenchRoom>>();

/** Short lines, as many as make `size` entries in all. */
export function longRoom(size: number): Promise<BenchRoom> {
  const room =
    played.get(size) ??
    play(
      (entries) => size - entries,
      (order) => ({ text: lineNumber(order) }),
    );
  played.set(size, room);
  return room;
}

/** Posts as a role-playing table writes them. One in six is a reply. */
export const storyRoom = (posts: number, { toTheEnd = false } = {}): Promise<BenchRoom> =>
  play(
    (_, lines) => posts - lines,
    (order, said) => ({
      text: postNumber(order),
      reply: order % 6 === 4 ? said.at(-3)?.id : undefined,
      time: { at: START + order * MINUTE_MS, grain: 'minute' },
    }),
    toTheEnd,
  );
