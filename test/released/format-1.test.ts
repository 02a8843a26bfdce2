// Opens what the first release wrote. The values here are facts about those files: if one differs, the code is wrong.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { matchFilters } from 'nostr-tools/filter';
import { isEphemeralKind } from 'nostr-tools/kinds';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { fromBase64Url } from '../../src/crypto/bytes';
import { GAMES } from '../../src/engine/games';
import { audit } from '../../src/room/audit/audit';
import { openBackup } from '../../src/room/codes/backup';
import { readGameFile } from '../../src/room/codes/game-file';
import { openParcel } from '../../src/room/codes/parcel';
import { readLink, roomId } from '../../src/room/link';
import { BROADCAST_KIND } from '../../src/sync/relay/kinds';
import { openSignalling } from '../../src/sync/peers/signalling';
import { createClock } from '../../src/sync/relay/clock';
import { createPool } from '../../src/sync/relay/pool';
import { playOn } from '../support/club';
import { ListenedSocket } from '../../src/sync/environments/node';
import { nodeTransport } from '../sync/support/node-transport';
import { fixturesOf } from './fixtures';
import { deviceIn, reopen } from './reopen';

vi.stubGlobal('WebSocket', ListenedSocket);

const { path, bytes, text, json } = fixturesOf('format-1');
const [forest, cabin] = ['forest', 'cabin'].map((game) => {
  const { host, guest } = json(`${game}-storage.json.br`);
  return { host: deviceIn(host), guest: deviceIn(guest) };
});

// The links, the backup, the parcels and the relay events are all of the Forest room.
const ROOM = 'H6DO2XGqjNOcs5h4gMq8mA';
const INVITATION = {
  secret: fromBase64Url('zls-qWRkbbvbR5tBH2piog'),
  host: 'ptzbDuybbuDrgqanfCWgykTf8O0gFy4UzLyjZdcz0MU',
  network: { relays: [], iceServers: [], mailbox: true },
};
const BORIS_SEED = fromBase64Url('_EJzDwdwZ0Gz_OijsKKTrPtxQEq1Mr0t_-b1WaI4cmY');
const FOREST_NAMES = ['Ann', 'Boris', 'Хлоя', 'Acorn', 'Bramble'];
const FOREST_CHAT = ['Who was out last night?', 'Не я 🐇'];
const CABIN_NAMES = ['Ann', 'Boris', 'Acorn', 'Bramble', 'Clover', 'Dewdrop', 'Ember', 'Fern'];
/** Boris cast it against Acorn with no network, just before the room was recorded. */
const UNSENT_BALLOT = { seat: 1, vote: 3 };

/** What people typed. Bots only make claims. */
const typedIn = (phase) => phase.chat.flatMap(({ text }) => text || []);
const ballotOf = (phone) => phone.now.voices[0].ballot.last;

async function expectToFinishVerified(room) {
  await room.settle();
  while (!room.host.now.turn.winner) {
    const { index } = room.host.now;
    await room.endPhase();
    expect(room.host.now.index).toBeGreaterThan(index);
  }
  for (const phone of room.phones.filter(({ online }) => online)) {
    expect(await audit(phone.play.evidence(), GAMES)).toMatchObject({ status: 'verified', fault: null });
  }
}

describe('a game file', () => {
  async function open(file) {
    const { replay, ...report } = await audit(await readGameFile(bytes(file)), GAMES);
    const last = replay?.steps.at(-1)?.after;
    return { report, winner: last && replay.game.turn(last).winner, board: last && replay.game.board(last) };
  }

  test('of Forest Fuss verifies, with two handovers of a seat and an elected host', async () => {
    const { report, winner, board } = await open('forest.nightwood');
    expect(report).toMatchObject({
      status: 'verified',
      fault: null,
      id: 'Q6SZayOYtUg0XCbhf4Xvx5eVkualR5vV2jj19odrSLo',
      game: 'forest',
      names: FOREST_NAMES,
      remarks: [
        { kind: 'handover', phase: { kind: 'day', number: 1 }, seat: 2, to: 'Clover' },
        { kind: 'handover', phase: { kind: 'day', number: 1 }, seat: 2, to: 'Zoe' },
        { kind: 'new-host', times: 1 },
        { kind: 'bots', seats: [2, 3, 4] },
      ],
      checked: { results: 5, declarations: 21 },
    });
    expect(winner).toBe('herbivores');
    expect(board.animals.map(({ role }) => role)).toEqual(['wolf', 'fox', 'hare', 'hare', 'mole']);
  });

  test('of the Cabin verifies, with the hosting handed over and a seat given to a bot', async () => {
    const { report, winner, board } = await open('cabin.nightwood');
    expect(report).toMatchObject({
      status: 'verified',
      fault: null,
      id: '9jzwV2E1iBU0-ief0SVvUonhhUpxhRxC29TjNl6tthU',
      game: 'cabin',
      names: CABIN_NAMES,
      remarks: [
        { kind: 'handover', phase: { kind: 'night', number: 2 }, seat: 0, to: 'Gorse' },
        { kind: 'new-host', times: 1 },
        { kind: 'bots', seats: [0, 2, 3, 4, 5, 6, 7] },
      ],
      checked: { results: 31, declarations: 168 },
    });
    expect(winner).toBe('baddies');
    expect(board).toMatchObject({ day: 10, bus: 0, end: { ending: 'out-of-supplies' } });
  });

  test('passes the verify command', () => {
    const cwd = fileURLToPath(new URL('../..', import.meta.url));
    const command = `npm run -s verify -- "${path('forest.nightwood')}" --json`;
    const { status, stdout } = spawnSync(command, { cwd, shell: true, encoding: 'utf8' });
    expect(JSON.parse(stdout)).toMatchObject({ status: 'verified', game: 'forest', names: FOREST_NAMES });
    expect(status).toBe(0);
  });
});

describe('links', () => {
  const custom = {
    relays: ['wss://relay.example.org', 'wss://example.net/nostr'],
    iceServers: [
      { urls: 'stun:example.org:3478' },
      { urls: 'turn:example.org:3478', username: 'ann', credential: 'owl' },
    ],
    mailbox: false,
  };

  test.each([
    ['default', INVITATION.network],
    ['custom', custom],
  ])('to a room, its table screen and a seat open with %s network settings', (settings, network) => {
    const { room, table, seat } = json('links.json')[settings];
    expect(readLink(room)).toEqual({ ...INVITATION, network });
    expect(readLink(table)).toEqual({ ...INVITATION, network, table: true });
    expect(readLink(seat)).toEqual({ ...INVITATION, network, seed: BORIS_SEED });
    expect(roomId(readLink(room).host)).toBe(ROOM);
  });
});

test('a backup opens with its passphrase, and another browser hosts its game to the end', async () => {
  const backup = await openBackup(text('backup.txt'), text('backup-passphrase.txt'));
  expect(backup).toMatchObject({ invitation: INVITATION, seed: forest.host.seed });
  const room = await reopen({ ...backup, install: 'another-browser' }, forest.guest);
  expect(room.host.held.size).toBe(57);
  expect(room.host.play).toMatchObject({ names: FOREST_NAMES, seat: 0, now: { index: 1, view: { role: 'wolf' } } });
  await room.settle();
  await room.host.inherits((heir) => heir.takeOver());
  expect(room.host.view.isHost).toBe(true);
  await expectToFinishVerified(room);
});

describe('a parcel', () => {
  async function deliver(file, device) {
    const room = await reopen(device);
    const [phone] = room.phones;
    const parcel = await openParcel({ secret: INVITATION.secret, seed: phone.seed, ledger: phone.ledger }, text(file));
    expect(parcel).toHaveProperty('entries');
    phone.receive(parcel.entries);
    await room.settle();
    return { phone, parcel };
  }

  test('from a player brings the host a ballot, and says how far that player has got', async () => {
    const { phone, parcel } = await deliver('parcel-from-player.txt', forest.host);
    expect(phone.now.ballots).toContainEqual(UNSENT_BALLOT);
    expect(parcel.ask).toMatchObject({ round: 0, phase: 1 });
  });

  test('that answers it brings the player the receipt', async () => {
    const { phone } = await deliver('parcel-answer.txt', forest.guest);
    expect(ballotOf(phone)).toEqual({ value: { vote: 3 }, progress: 'accepted' });
  });

  test('for everyone brings the whole game to a device that has only its keys', async () => {
    const { phone } = await deliver('parcel-for-everyone.txt', { ...forest.guest, entries: [] });
    expect(phone.play).toMatchObject({ names: FOREST_NAMES, seat: 1, now: { index: 1, view: { role: 'fox' } } });
    expect(phone.now.ballots).toContainEqual(UNSENT_BALLOT);
    expect(typedIn(phone.now)).toEqual(FOREST_CHAT);
  });
});

describe('relay events', () => {
  const events = json('relay-events.json.br');
  const keys = { room: ROOM, secret: INVITATION.secret };
  const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

  /** Answers each subscription from the recorded events. A real relay would drop them as expired or ephemeral. */
  async function replayingRelay() {
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    await once(server, 'listening');
    onTestFinished(() => server.close());
    server.on('connection', (socket) => {
      const send = (...message) => socket.send(JSON.stringify(message));
      socket.on('message', (data) => {
        const [verb, id, ...filters] = JSON.parse(data);
        if (verb !== 'REQ') return;
        const matching = events.filter((event) => matchFilters(filters, event));
        for (const event of matching) if (!isEphemeralKind(event.kind)) send('EVENT', id, event);
        send('EOSE', id);
        for (const event of matching) if (isEphemeralKind(event.kind)) send('EVENT', id, event);
      });
    });
    return `ws://127.0.0.1:${server.address().port}/`;
  }

  async function connect() {
    const carrier = nodeTransport({ ...keys, relays: [await replayingRelay()] });
    onTestFinished(carrier.close);
    return carrier;
  }

  test('in the mailbox give a player the first night, though one entry takes several events', async () => {
    const authors = events.filter(({ kind }) => kind === 78).map(({ pubkey }) => pubkey);
    expect(authors.length - new Set(authors).size, 'events that continue another').toBe(2);

    const carrier = await connect();
    await eventually(() => expect(carrier.collected().mailbox).toBe('done'));
    const entries = carrier.entries().map((entry) => entry.bytes);
    expect(entries).toHaveLength(64);
    const [boris] = (await reopen({ invitation: INVITATION, seed: BORIS_SEED, entries })).phones;
    expect(boris.play).toMatchObject({ names: FOREST_NAMES, seat: 1, now: { index: 0, view: { role: 'fox' } } });
    expect(boris.now.voices[0].action.stands).toEqual({ do: 'suspect', on: 4 });
  });

  test('that carry broadcasts tell a guest of the host, and the host of a guest', async () => {
    const room = await reopen(forest.host, forest.guest);
    const [ann, boris] = room.phones;
    // They hear each other through the recorded events only, at the time when the last of those was sent.
    room.time =
      Math.max(...events.filter(({ kind }) => kind === BROADCAST_KIND).map((event) => event.created_at)) * 1000 - 3000;
    for (const phone of room.phones) phone.online = false;
    await room.wait(3);
    expect(boris.view.hostOnline).toBe(false);
    expect(ann.play.online).not.toContain(boris.seat);

    (await connect()).onBroadcast((message) => room.phones.forEach((phone) => phone.onBroadcast(message)));
    await eventually(async () => {
      await room.settle();
      ann.session.tick();
      expect(boris.view.hostOnline).toBe(true);
      expect(ann.play.online).toContain(boris.seat);
    });
  });

  test('that carry signals give the handshakes of three devices', async () => {
    const packets = [];
    const pool = createPool();
    const clock = createClock(async () => Date.now());
    openSignalling({ ...keys, pool, clock, heard: (packet) => packets.push(packet), reachable() {} });
    pool.use([await replayingRelay()]);
    onTestFinished(() => pool.use([]));

    await eventually(() => expect(packets).toHaveLength(33));
    expect([...new Set(packets.map(({ from }) => from))].sort()).toEqual(['ROe42XlWsQI', 'X6e7j8FG7Ws', 'nBFaP0SKgbM']);
    const signals = packets.flatMap((packet) => packet.signals);
    expect(new Set(signals.map(({ type }) => type))).toEqual(new Set(['hello', 'offer', 'answer']));
    expect(signals.find(({ type }) => type === 'offer').sdp).toContain('webrtc-datachannel');
  });
});

describe('a stored room', () => {
  test('of Forest Fuss opens whole on each phone, and the unsent ballot then counts', async () => {
    const room = await reopen(forest.host, forest.guest);
    const [ann, boris] = room.phones;
    expect([ann.ledger.size, boris.ledger.size]).toEqual([102, 104]);
    expect([ann.now.view.role, boris.now.view.role]).toEqual(['wolf', 'fox']);
    for (const { play, now } of room.phones) {
      expect(play).toMatchObject({ names: FOREST_NAMES, bots: [2, 3, 4], handovers: [{ seat: 2, to: 'Clover' }] });
      expect(now).toMatchObject({ turn: { phase: { kind: 'day', number: 1 } }, timer: { paused: 3_591_979 } });
      expect(typedIn(now)).toEqual(FOREST_CHAT);
      expect(now.chat[2]).toMatchObject({ by: 4, claim: { kind: 'checked', seat: 0, side: 'predators' } });
    }
    expect(ballotOf(boris).progress).toBe('saved');
    await room.settle();
    expect(ballotOf(boris).progress).toBe('accepted');
    await expectToFinishVerified(room);
  });

  test('takes in a newcomer, and its shares of the secret still elect a host', async () => {
    const room = await reopen(forest.host, forest.guest);
    const [ann, boris] = room.phones;
    const zoe = await room.join('Zoe');
    await ann.commands((host) => host.handSeat(2, zoe.key));
    expect(zoe.play.phases.map(({ view }) => view.role)).toEqual(['hare', 'hare']);

    ann.online = false;
    for (const voter of [boris, zoe]) await voter.inherits((heir) => heir.endorse(boris.key));
    await boris.inherits((heir) => heir.takeOver());
    expect(boris.view.isHost).toBe(true);
    room.host = boris;
    await expectToFinishVerified(room);

    await playOn(room);
    expect((await room.join('Late')).view).toMatchObject({ round: 1, standing: 'member', hosting: { term: 1 } });
  });

  test('finishes its game in format 1, tells older apps to update, and then puts that game away whole', async () => {
    const room = await reopen(forest.host, forest.guest);
    const [ann, boris] = room.phones;
    await expectToFinishVerified(room);
    expect([boris.view.format, boris.ledger.admission.volume()]).toEqual([1, { number: 0, legacy: 'all' }]);
    const sizes = boris.ledger.record.rounds[0].phases.flatMap(({ result, receipts }) => [
      ...boris.ledger.find('declaration', 0, result.phase).map(({ forHost }) => forHost.length),
      ...receipts.map(({ minute }) => minute.length),
    ]);
    expect(new Set(sizes)).toEqual(new Set([566, 567]));
    const released = ['roster', 'lobby', 'table', 'result', 'receipt', 'timer', 'handover', 'reveal', 'network'];
    expect(boris.ledger.trunk().filter(({ kind }) => !released.includes(kind))).toEqual([]);

    await ann.commands((host) => host.again(0, false));
    const [notice, checkpoint] = boris.ledger.trunk().slice(-2);
    expect([notice.kind, notice.round, GAMES.some(({ id }) => id === notice.game)]).toEqual(['lobby', 1, false]);
    expect([checkpoint.kind, boris.view.format, boris.view.stage.kind]).toEqual(['checkpoint', 2, 'lobby']);
    expect([...boris.ledger.admission.volume().legacy]).toEqual([...boris.ledger.record.chain].slice(0, -1));

    await ann.commands((host) => host.start());
    expect(boris.ledger.admission.volume()).toEqual({ number: 1, legacy: 'none' });
    const { played, standings } = boris.view.scores;
    // Clover is the bot that was handed Хлоя's seat.
    expect([played, standings.map(({ name }) => name).sort()]).toEqual([1, [...FOREST_NAMES, 'Clover'].sort()]);
    const { play } = boris.session.pastGame(boris.past[0], 0);
    expect([play.names, typedIn(play.phases[1])]).toEqual([FOREST_NAMES, FOREST_CHAT]);
    expect(await audit(play.evidence(), GAMES)).toMatchObject({ status: 'verified' });
    await expectToFinishVerified(room);
  });

  test('of the Cabin opens whole on each phone, and its Classic timer closes the phase', async () => {
    const room = await reopen(cabin.host, cabin.guest);
    const [ann, boris] = room.phones;
    expect([ann.ledger.size, boris.ledger.size]).toEqual([119, 114]);
    expect(ann.now.view).toMatchObject({ role: 'psychologist', baddies: [0, 2], charges: { poison: 1 } });
    expect(boris.now.view).toMatchObject({ role: 'blonde', side: 'graduates' });
    for (const { view, play, now } of room.phones) {
      expect(view.stage.terms.pace).toEqual({ kind: 'classic', zone: 'Asia/Tokyo' });
      expect(view.members.map(({ name }) => name)).toEqual(CABIN_NAMES);
      expect(view.access.secret).toEqual(cabin.host.invitation.secret);
      expect(typedIn(play.phases[0])).toEqual(['Mend the bus first', 'I will scavenge']);
      expect(now.news).toEqual([{ type: 'parts', place: 'garage', from: 0, to: 2 }]);
    }

    await ann.commands((host) => host.pause(3, false));
    room.time += 5_603_007;
    await room.wait(15);
    expect(boris.now.turn.phase).toEqual({ kind: 'morning', number: 2 });
  });
});
