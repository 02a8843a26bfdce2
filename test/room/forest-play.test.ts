import { expect, test } from 'vitest';
import { fromBase64Url } from '../../src/crypto/bytes';
import { commitment } from '../../src/crypto/derive';
import { signerFrom } from '../../src/crypto/keys';
import { forestAt } from '../support/memory-room';
import { signEntry } from '../support/sign-entry';

const guestOf = (room, phones) => phones.find((phone) => phone !== room.host);
const texts = (lines) => lines.map(({ text }) => text);

test('a game runs to its end, is revealed, and a rematch deals again', async () => {
  const room = await forestAt(0);
  const { wolves, hares, mole } = room;
  await mole.declares({ do: 'dig', on: wolves[0].seat });
  for (const phone of room.phones) await phone.isReady();
  expect(mole.now.notices).toEqual([{ type: 'team', team: 'predators' }]);
  expect(hares[0].now.notices).toEqual([]);

  await mole.declares({ vote: wolves[0].seat });
  expect(hares[0].now.ballots).toEqual([{ seat: mole.seat, vote: wolves[0].seat }]);
  await room.endPhase();
  await wolves[1].declares({ do: 'eat', on: mole.seat });
  await room.endPhase();
  await hares[0].declares({ vote: wolves[1].seat });
  await room.endPhase();

  for (const phone of room.phones) expect(phone.now.turn.winner).toBe('herbivores');
  expect(mole.now.board.animals[hares[1].seat].role).toBe('hare');
  const { table, secret } = mole.ledger.record.rounds[0];
  expect(commitment(fromBase64Url(secret))).toBe(table.commitment);

  await room.host.commands((host) => host.again(0, true));
  expect(mole.view.round).toBe(1);
  expect(mole.view.lastGame().play.now.turn.winner).toBe('herbivores');
  expect(mole.now).toMatchObject({ index: 0, turn: { winner: null, awaited: [0, 1, 2, 3, 4] } });
});

test('a move is saved, then sent, then accepted', async () => {
  const room = await forestAt(1, { hostPlays: false });
  const { mole } = room;
  const progress = () => mole.now.voices[0].ballot.last.progress;
  mole.online = room.host.online = false;
  await mole.declares({ vote: 0 });
  expect(progress()).toBe('saved');
  mole.online = true;
  await room.settle();
  expect(progress()).toBe('sent');
  room.host.online = true;
  await room.settle();
  expect(progress()).toBe('accepted');
});

test('a move that misses its phase says so, and never lands on a later one', async () => {
  const room = await forestAt(1);
  const late = guestOf(room, room.hares);
  late.online = false;
  await late.declares({ vote: room.mole.seat });
  await room.endPhase();
  await room.endPhase();
  late.online = true;
  await room.settle();
  expect(late.play.phases[1].voices[0].ballot).toMatchObject({ last: { progress: 'late' }, stands: null });
  expect(room.host.now.ballots).toEqual([]);
  await expect(late.does((player) => player.declare(1, late.seat, { vote: 0 }))).rejects.toThrow('phase-over');
});

test('a refused move leaves the earlier one standing, and the pack never sees it', async () => {
  const room = await forestAt(2);
  const [wolf, mate] = room.wolves;
  await wolf.declares({ do: 'eat', on: room.mole.seat });
  await wolf.declares({ do: 'eat', on: mate.seat });
  expect(wolf.now.voices[0].action).toMatchObject({ last: { progress: 'bad-target' }, stands: { on: room.mole.seat } });
  expect(wolf.now.voices[0].action.chosen).toEqual({ do: 'eat', on: room.mole.seat });
  expect(mate.now.picks).toEqual([{ seat: wolf.seat, action: { do: 'eat', on: room.mole.seat } }]);
  expect(room.hares[0].now.picks).toEqual([]);
  await room.endPhase();
  expect(room.host.now.news).toEqual([{ type: 'eaten', who: room.mole.seat, role: null }]);
});

test('declarations that arrive out of order keep the last word, and "ready" never overtakes a move', async () => {
  const room = await forestAt(1);
  const voter = guestOf(room, room.hares);
  voter.online = false;
  await voter.declares({ vote: 0 });
  await voter.declares({ vote: 1 });
  await voter.isReady();
  const [first, second, ready] = [...voter.kept.values()].slice(-3);
  const deliver = (envelope) => room.host.receive([envelope]) && room.settle();

  await deliver(ready);
  expect(room.host.now.ready).toEqual([]);
  await deliver(second);
  await deliver(first);
  expect(room.host.now).toMatchObject({ ready: [voter.seat], ballots: [{ seat: voter.seat, vote: 1 }] });
});

test('wolves read each other’s notes; anyone else’s note is read by its author alone', async () => {
  const room = await forestAt(0);
  const { wolves, hares, mole } = room;
  await wolves[0].does((player) => player.note('the Mole first'));
  await wolves[1].does((player) => player.note('agreed'));
  await hares[0].does((player) => player.note('I hear something'));
  const read = async (phone) => {
    expect(phone.now.notes).toBeDefined();
    await room.settle();
    return texts(phone.now.notes);
  };
  expect(await read(wolves[0])).toEqual(['the Mole first', 'agreed']);
  expect(await read(hares[0])).toEqual(['I hear something']);
  expect(await read(hares[1])).toEqual([]);
  expect(await read(mole)).toEqual([]);
});

test('receivers drop talk at night, from the departed, and backdated into a closed day', async () => {
  const room = await forestAt(1, { hostPlays: false });
  const [speaker, exile] = room.hares;
  const chatAs = (phone, phase, text) => {
    const { seed } = phone.session.reader.hand(phone.ledger.record.rounds[0].phases[phase]).part.voices[0];
    const body = { kind: 'chat', room: phone.ledger.room, round: 0, phase, order: 1, text };
    return (into = phase) => room.mole.insert([signEntry(signerFrom(fromBase64Url(seed)), { ...body, phase: into })]);
  };
  await speaker.does((player) => player.say(speaker.seat, 'good morning'));
  await speaker.declares({ vote: exile.seat });
  const fromBeyond = chatAs(exile, 1, 'boo');
  await room.endPhase();

  await expect(speaker.does((player) => player.say(speaker.seat, 'psst'))).rejects.toThrow('silent');
  speaker.online = false;
  expect(chatAs(speaker, 2, 'psst')()).toBe(true);
  expect(fromBeyond()).toBe(true);
  await room.endPhase();
  expect(fromBeyond(3)).toBe(true);
  await room.settle();
  expect(room.mole.play.phases.map(({ chat }) => texts(chat))).toEqual([[], ['good morning'], [], []]);
});

test('a line or a note that missed its phase is sent again, once, when its author may speak', async () => {
  const room = await forestAt(1);
  const wolf = guestOf(room, room.wolves);
  const mate = room.wolves.find((phone) => phone !== wolf);
  wolf.online = false;
  await wolf.does((player) => player.say(wolf.seat, 'wait for me'));
  await wolf.does((player) => player.note('cover for me'));
  await room.endPhase();
  wolf.online = true;
  await room.settle();
  expect(wolf.play.unheard).toEqual([{ text: 'wait for me' }]);

  await room.endPhase();
  await wolf.restart();
  await room.endPhase();
  await room.endPhase();
  expect(wolf.play.unheard).toEqual([]);
  expect(mate.play.phases.map(({ chat }) => texts(chat))).toEqual([[], [], [], ['wait for me'], [], []]);
  await room.settle();
  expect(mate.play.phases.map(({ notes }) => texts(notes))).toEqual([[], [], ['cover for me'], [], [], []]);
});

test('a seat key alone declares nothing: the device key must sign inside', async () => {
  const room = await forestAt(1);
  const [victim, thief] = room.hares;
  const phase = (phone) => phone.ledger.record.rounds[0].phases[1];
  thief.session.reader.hand(phase(thief)).voices.push(...victim.session.reader.hand(phase(victim)).voices);
  await thief.declares({ vote: 0 }, victim.seat);
  expect(phase(room.host).receipts).toMatchObject([{ seat: victim.seat }]);
  expect(victim.now.voices[0].ballot.last).toBeNull();
  expect(room.host.now.ballots).toEqual([]);
});
