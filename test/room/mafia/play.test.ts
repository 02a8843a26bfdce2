// What the room must do for a game whose roles, factions and winners come from its deck.
import { describe, expect } from 'vitest';
import { GAMES } from '../../../src/engine/games';
import { audit } from '../../../src/room/audit/audit';
import { nudgeFor } from '../../../src/room/view/nudge';
import { absentees } from '../../../src/ui/screens/master/absentees';
import { byFaction } from '../../../src/ui/screens/talk/sections';
import { seededTest as test } from '../../security/seeded';
import { holding, longWords, mafiaRoom, ownCard } from '../../support/mafia-room';
import { dealt, lobby } from '../../support/memory-room';
import { exile } from '../../support/scores';
import { Table } from '../../support/audit-games';
import { PART_BLOCK } from '../../../src/room/wire/sealed-part';
import { sealedLength } from '../../../src/crypto/seal';

const statusOf = async (phone) => (await audit(phone.play.evidence(), GAMES)).status;
const winnersIn = (room) => room.host.view.scores.standings.flatMap(({ name, wins }) => (wins ? name : [])).sort();
const distinct = (values) => [...new Set(values)];

describe('scores', () => {
  const hermit = ownCard('hermit', 'Hermit', { team: 'alone', goal: 'survive' });
  const clown = ownCard('clown', 'Sad clown', { team: 'alone', goal: 'be-exiled' });
  const setup = { deck: { roles: { mafioso: 1, clown: 2, hermit: 1 }, cards: [hermit, clown] } };

  test('count a win for whoever only had to survive, even in a draw', async () => {
    const room = await mafiaRoom(6, setup);
    await room.host.endsPhases();
    expect([room.host.now.turn.winner, winnersIn(room)]).toEqual(['draw', [holding(room, 'hermit')[0].name]]);
  });

  test('count only the exiled one of two clowns, and name what was predicted once the game is archived', async () => {
    const room = await mafiaRoom(6, setup);
    const [[out], [exiled, other], [survivor]] = ['citizen', 'clown', 'hermit'].map((role) => holding(room, role));
    await room.endPhase();
    await exile(room, out);
    const roles = [other, survivor].map(({ seat }) => ({ seat, role: 'hermit' }));
    await out.does((player) => player.predict({ winner: 'clown', roles }));
    await room.endPhase();
    await exile(room, exiled);
    expect(winnersIn(room)).toEqual([exiled.name, survivor.name].sort());
    expect(out.play.highlights.guesses.map(({ outcome }) => outcome)).toEqual(['right', 'wrong', 'right']);
    expect(await statusOf(out)).toBe('verified');

    await room.host.commands((host) => host.again(0, false));
    await room.host.commands((host) =>
      host.configure((terms) => ({ ...terms, setup: { deck: { roles: { mafioso: 1 } } } })),
    );
    await room.host.commands((host) => host.start());
    const { scores } = (await room.join('Late')).view;
    expect(scores).toMatchObject({ isDisputed: false, games: [{ winner: 'clown', ownName: 'Sad clown' }] });
    expect(scores.last.ownNames).toEqual([clown, hermit].map(({ id, name }) => ({ id, name })));
    expect(out.view.scores.isDisputed).toBe(false);
  });
});

test('at the largest table, the most demanding cards get parts and declarations of the same size as a Citizen’s', async () => {
  const { id } = longWords();
  const card = (effects, fields) =>
    ownCard(id(), 'Own', {
      knows: 'same-card',
      survives: 5,
      abilities: [id(), id(), id()].map((one) => ({ id: one, effects, target: 'anyone', uses: 9 })),
      ...fields,
    });
  const cards = [
    card(['redirect', 'learn-role', 'learn-visitors']),
    card(['learn-role', 'learn-visit', 'learn-visitors']),
    card(['attack'], { team: 'mafia' }),
  ];
  const roles = { [cards[0].id]: 9, [cards[1].id]: 9, [cards[2].id]: 1 };
  const table = await new Table({ game: 'mafia' }).seat(20, { deck: { roles, cards }, firstNight: 'full' });
  await table.deal();
  const [[watched], [citizen]] = [table.seatsWith(cards[1].id), table.seatsWith('citizen')];
  for (const { id: role, abilities } of cards) {
    const to = abilities[0].effects.includes('redirect') ? { to: citizen } : {};
    for (const seat of table.seatsWith(role)) await table.declare(seat, { do: abilities[0].id, on: watched, ...to });
  }
  await table.declare(citizen, { do: 'suspect', on: watched });
  await table.close();
  const told = table.holder(watched).reader.hand(table.phase).part.notices;
  expect(told.map(({ type }) => type)).toEqual(expect.arrayContaining(['role', 'tracked', 'watched']));
  await table.close();

  const { phases } = table.round;
  const oneBlock = Math.ceil((sealedLength(PART_BLOCK) * 4) / 3);
  expect(distinct(phases.flatMap(({ result }) => result.sealed.map(({ length }) => length)))).toEqual([oneBlock]);
  const declarations = table.ledger.find('declaration', 0, 0);
  expect(phases[0].receipts).toHaveLength(20);
  expect(distinct(declarations.map(({ envelope }) => envelope.bytes.length))).toHaveLength(1);
});

describe('with a game master', () => {
  async function mastered(players, setup) {
    const room = await lobby(players, { game: 'mafia', setup, hostPlays: false });
    await room.host.does((player) => player.beMaster());
    await room.host.commands((host) => host.start());
    return room;
  }

  test('each of three factions has its own notes and picks, and the master reads them apart', async () => {
    const witch = ownCard('witch', 'Witch', { knows: 'same-card', abilities: [{ id: 'hex', effects: ['swap'] }] });
    const deck = { roles: { mafioso: 2, mason: 2, witch: 2 }, cards: [witch] };
    const room = await mastered(7, { deck, firstNight: 'full' });
    const [citizen] = holding(room, 'citizen');
    const circles = ['mafioso', 'mason', 'witch'].map((role) => holding(room, role));
    const moves = [{ do: 'kill' }, { do: 'suspect' }, { do: 'hex', to: circles[0][0].seat }];
    for (const [i, [first]] of circles.entries()) {
      await first.declares({ ...moves[i], on: citizen.seat });
      await first.does((player) => player.note(`Circle ${i}`));
    }
    // A note shows once its signature has been checked, which the first look at it starts.
    for (const phone of room.phones) void phone.now.notes;
    await room.settle();

    const seenBy = ({ now }) => [now.notes.map(({ text }) => text), now.picks.map(({ action }) => action.do)];
    expect(circles.map(([, second]) => seenBy(second))).toEqual(moves.map((move, i) => [[`Circle ${i}`], [move.do]]));
    expect(seenBy(citizen)).toEqual([[], []]);
    const sections = byFaction({ screens: { titleOf: () => 'Night' } }, room.host.play);
    expect(
      sections.map(({ title, lines }) => [lines.map(({ text }) => text), title.match(/Guest \d/g)]).sort(),
    ).toEqual(circles.map((phones, i) => [[`Circle ${i}`], phones.map(({ name }) => name)]));
  });

  test('a night on which nobody can act has decoys from everyone, and nobody has missed it', async () => {
    const room = await mastered(4, { deck: { roles: { mafioso: 1 } } });
    const { host } = room;
    expect(room.phones.slice(1).map(({ now }) => now.voices[0].menu.actions)).toEqual([[], [], [], []]);
    expect(nudgeFor(host.ledger, room.time).silent).toEqual([0, 1, 2, 3]);
    await room.wait(27, 9);
    expect([host.now.index, nudgeFor(host.ledger, room.time).silent]).toEqual([0, []]);
    await room.endPhase();
    expect(absentees(host.play, host.play.overview.seats)).toEqual([]);
    await room.endPhase();
    expect(absentees(host.play, host.play.overview.seats)).toHaveLength(4);
  });
});

test('bots get ready on the first night, and a game with an empty seat and a seat handed to a bot verifies', async () => {
  const room = await lobby(3, { game: 'mafia', setup: { deck: { roles: { mafioso: 1, driver: 2, puppeteer: 1 } } } });
  const [host, leaver, sleeper] = room.phones;
  await host.commands((it) => it.lodge(['Ann', 'Bob', 'Cy', 'Di'], true));
  await host.commands((it) => it.start());
  await host.commands((it) => it.remove(leaver.key));
  await host.commands((it) => it.handSeatToBot(sleeper.seat, 'Eve'));
  await room.only(host);
  await room.wait(24);
  expect(host.now.ready).toEqual(expect.arrayContaining(host.play.bots));
  expect([host.play.bots.length, host.play.vacancies.length]).toEqual([5, 1]);
  await room.only(host, sleeper);
  await host.endsPhases();
  expect(await statusOf(host)).toBe('verified');
});

test('a room of format 1 plays it to a verified end, house rules and all', async () => {
  const setup = { deck: { roles: { mafioso: 1, mayor: 1 } }, secretBallot: true, lastWords: true };
  const room = await dealt(4, { game: 'mafia', setup, format: 1 });
  await room.endPhase();
  await exile(room, holding(room, 'mafioso')[0]);
  await room.host.endsPhases();
  const [, guest] = room.phones;
  expect([guest.view.format, guest.now.turn.winner, await statusOf(guest)]).toEqual([1, 'town', 'verified']);
});
