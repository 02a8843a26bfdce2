// Searches all that one innocent seat's phone ever stored or received for the other seats' secrets. timing-*.test.ts
// measure what counts and times give away, and room/wire/sizes.test.ts checks that a real note replaces a decoy.
import { afterEach, describe, expect, vi } from 'vitest';
import { fromBase64Url } from '../../src/crypto/bytes';
import { GAME_IDS } from '../../src/engine/games';
import { clientFor, MAP_NAME } from '../../src/sync/doc/updates';
import { createStore } from '../../src/sync/doc/store';
import { everyMove } from '../engine/random-play';
import { ownCard } from '../support/mafia-room';
import { dealt } from '../support/memory-room';
import { seededTest as test } from './seeded';
import { pickLocks, tells } from './spy';

const sabotage = vi.hoisted(() => ({ noPadding: false }));
vi.mock('../../src/crypto/seal', async (original) => {
  const real = await original();
  return { ...real, seal: (key, message, size) => real.seal(key, message, sabotage.noPadding ? undefined : size) };
});
// Without this the host would refuse every unpadded declaration, and there would be no game to spy on.
vi.mock('../../src/room/wire/signed-value', async (original) => {
  const [real, { sealedLength }] = [await original(), await import('../../src/crypto/seal')];
  const openSigned = (schema, key, size, place, sealed) =>
    real.openSigned(
      schema,
      key,
      sabotage.noPadding ? fromBase64Url(sealed).length - sealedLength(0) : size,
      place,
      sealed,
    );
  return { ...real, openSigned };
});

afterEach(() => {
  sabotage.noPadding = false;
  vi.restoreAllMocks();
});

const WITCH = ownCard('witch', 'Witch', {
  team: 'mafia',
  knows: 'mafia',
  abilities: [{ id: 'hex', effects: ['redirect', 'learn-role', 'learn-visitors'] }],
});

const SETTINGS = {
  forest: {
    players: 8,
    phases: 5,
    setup: { specials: { wolf: 2, fox: 0, beaver: 0, mole: 1 }, revealRoles: false },
    innocent: 'hare',
  },
  cabin: {
    players: 14,
    phases: 5,
    setup: { baddies: 'plain', poltergeist: false, autoAction: false, revealRoles: false },
    innocent: 'headman',
  },
  mafia: {
    players: 8,
    phases: 3,
    setup: { deck: { roles: { witch: 2, detective: 1 }, cards: [WITCH] }, firstNight: 'full' },
    innocent: 'citizen',
  },
};

/**
 * Plays the case that is hardest to hide: the faction and the clone act and write in every phase, and nobody else
 * does anything that they needn't.
 */
async function playSome(room, game, phases = SETTINGS[game].phases) {
  const players = room.phones.slice(1);
  const [spy] = room.withRole(SETTINGS[game].innocent);
  const faction = players.filter(({ now }) => now.inFaction);
  const [[engineer], [athlete], [victim]] = ['engineer', 'athlete', 'scrounger'].map((role) => room.withRole(role));
  const spared = [spy, engineer, athlete, victim, ...faction].flatMap((phone) => phone?.seat ?? []);
  const online = [];
  const real = new Set();

  for (let index = 0; index < phases; index++) {
    const { turn } = spy.now;
    const busy = faction.map((phone) => [phone, phone.now.voices[0]]);
    if (engineer?.now.voices[1]) busy.push([engineer, engineer.now.voices[1]]);
    else if (engineer && turn.phase.kind === 'day') {
      await athlete.declares({ do: 'snap', on: victim.seat });
      await engineer.declares({ do: 'clone' });
    }
    for (const [phone, { seat, menu }] of busy) {
      const move = everyMove(menu).find((one) => one.do && !spared.includes(one.on) && !spared.includes(one.to));
      if (move) await phone.session.asPlayer((player) => player.declare(index, seat, move));
    }
    for (const phone of turn.notes ? faction : []) {
      await phone.session.asPlayer((player) => player.note(`a plan for phase ${index}`));
      real.add([...phone.kept.keys()].at(-1));
    }
    // Time for a decoy from everyone, and no more than a timer allows.
    await room.wait(1);
    await room.wait(27, 27);
    online.push(spy.play.online);
    await room.endPhase();
  }
  const clone = engineer?.now.voices[1]?.seat;
  return {
    room,
    spy,
    faction,
    clone,
    engineer,
    athlete,
    online,
    real,
    everything: () => [...spy.held.values(), ...spy.kept.values()],
  };
}

async function played(game, phases) {
  const { players, setup } = SETTINGS[game];
  return playSome(await dealt(players, { game, setup, hostPlays: false }), game, phases);
}

const distinct = (values) => [...new Set(values)].sort();
const summary = (locks) => distinct(locks.map(({ what, seat }) => `${what} ${seat}`));

/** What can be seen from outside of each seat and each note in each phase, as `tells` takes it. */
function observe({ spy, online, real }) {
  const { ledger } = spy;
  const store = createStore();
  store.insert([...spy.held.values()]);
  const yjs = ({ id }) => {
    const { client, clock } = store.doc.getMap(MAP_NAME)._map.get(id).id;
    return [client === clientFor(id, () => false), clock, store.doc.store.clients.get(client).length].join();
  };
  const { phases, holders } = ledger.record.rounds[0];
  const allKeys = [...holders.map(({ key }) => key), ...phases.flatMap(({ result }) => result.seatKeys)];
  const closed = phases.filter(({ closedBy }) => closedBy);

  const seats = closed.flatMap(({ result, receipts }) =>
    result.turn.awaited.map((seat) => {
      const own = ledger.find('declaration', 0, result.phase).filter(({ signer }) => signer === result.seatKeys[seat]);
      const answers = receipts.filter((receipt) => receipt.seat === seat);
      const shows = {
        size: distinct(own.map(({ envelope }) => envelope.bytes.length)),
        receipt: distinct(answers.map((receipt) => JSON.stringify({ ...receipt, seat: 0 }).length)),
        part: result.sealed[seat].length,
        author: allKeys.filter((key) => key === result.seatKeys[seat]).length,
        yjs: distinct(own.map(yjs)),
        online: online[result.phase].includes(seat),
      };
      return { seat, shows };
    }),
  );
  const talkative = closed.filter(({ result }) => result.turn.notes);
  const notesIn = ({ result }) => ledger.find('note', 0, result.phase);
  const notes = talkative.flatMap(notesIn).map((note) => ({
    isSecret: real.has(note.id),
    shows: { 'note size': note.envelope.bytes.length, 'note author': note.signer, 'note yjs': yjs(note) },
  }));
  return { seats, notes };
}

/** The features that give away the faction, and those that give away the clone or its maker. */
function leaksOf(game) {
  const { seats, notes } = observe(game);
  const [factionSeats, cloneSeats] = [game.faction.map(({ seat }) => seat), [game.clone, game.engineer?.seat]];
  const idle = seats.filter(({ seat }) => ![...factionSeats, ...cloneSeats, game.athlete?.seat].includes(seat));
  const tellsOf = (group) =>
    tells([
      ...idle.map(({ shows }) => ({ isSecret: false, shows })),
      ...seats.flatMap(({ seat, shows }) => (group.includes(seat) ? { isSecret: true, shows } : [])),
    ]);
  const isAnyDecoy = notes.some(({ isSecret }) => !isSecret);
  const faction = [...tellsOf(factionSeats), ...(isAnyDecoy ? tells(notes) : ['no decoy notes'])];
  return game.engineer ? { faction, clone: tellsOf(cloneSeats) } : { faction };
}

describe.each(GAME_IDS)('in %s', (name) => {
  const forBoth = (expected, forClone = expected) =>
    name === 'cabin' ? { faction: expected, clone: forClone } : { faction: expected };

  test(`a phone opens nothing of another seat’s, and no shape tells the ${name}’s secret seats from the rest`, async () => {
    const game = await played(name);
    const { spy, faction, clone } = game;
    expect([faction.length, clone !== undefined]).toEqual([2, name === 'cabin']);
    expect(leaksOf(game)).toEqual(forBoth([]));

    const own = (seat) => ['move', 'part', 'verdict'].map((what) => `${what} ${seat}`);
    expect(summary(pickLocks(game.everything(), spy.seed).opened)).toEqual(own(spy.seat));
    const inTheOpen = game.everything().map(({ body }) =>
      Buffer.from(body)
        .toString()
        .replace(/"[\w-]{40,}"/g, ''),
    );
    expect(inTheOpen.join()).not.toMatch(
      /a plan|"do"|"notices"|"(role|side|life)":"(wolf|mole|witch|detective|engineer|athlete|baddies|clone)"/,
    );

    // The same tools do open what a member of the faction may read.
    const [one, other] = faction;
    const picks = [`pick ${one.seat}`, `pick ${other.seat}`, `verdict ${other.seat}`];
    expect(summary(pickLocks([...one.held.values()], one.seed).opened)).toEqual(
      [...own(one.seat), ...picks, 'note null'].sort(),
    );
  });

  test(`with no padding, the ${name}’s secret seats show`, async () => {
    sabotage.noPadding = true;
    const shapes = ['size', 'receipt', 'part'];
    expect(leaksOf(await played(name))).toEqual(forBoth([...shapes, 'note size'], shapes));
  });
});

test('revealing one game opens all of it, and nothing of the game before or after', async () => {
  const { setup } = SETTINGS.forest;
  const room = await dealt(6, { setup, hostPlays: false });
  for (const round of [0, 1, 2]) {
    await playSome(room, 'forest', 1);
    if (round < 2) await room.host.commands((host) => host.again(round, true));
  }
  const { ledger, held } = room.host;
  const all = [...held.values()].filter(({ id }) => ledger.get(id).kind !== 'reveal' || ledger.get(id).round === 1);
  const { locks, opened } = pickLocks(all, new Uint8Array(32));
  const of = (some, round) =>
    some.filter((lock) => lock.round === round && ['part', 'move', 'minute', 'verdict'].includes(lock.what));
  expect(distinct(opened.map(({ round }) => round))).toEqual([1]);
  expect(distinct(locks.map(({ round }) => round))).toEqual([0, 1, 2]);
  expect(of(opened, 1)).toHaveLength(of(locks, 1).length);
});
