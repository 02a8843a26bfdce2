import { beforeAll, describe, expect, test } from 'vitest';
import { fromBase64Url } from '../../src/crypto/bytes';
import { signerFrom } from '../../src/crypto/keys';
import { sealNote } from '../../src/room/wire/note';
import { dealt } from '../support/memory-room';
import { signEntry } from '../support/sign-entry';

const setup = { baddies: 'plain', poltergeist: false, autoAction: false, revealRoles: false };

const recordOf = (phone, index = phone.now.index) => phone.ledger.record.rounds[0].phases[index];
const handOf = (phone, index?) => phone.session.reader.hand(recordOf(phone, index));
const texts = (lines) => lines.map(({ text }) => text);
const says = (phone, text, seat = phone.seat) => phone.does((player) => player.say(seat, text));

/** What an altered app could send: an entry of the open phase that no command has checked. */
async function smuggle(room, phone, signer, fields) {
  const entry = signEntry(signer, { room: phone.ledger.room, round: 0, phase: phone.now.index, ...fields });
  // Past admission, which would keep much of it out: readers must drop it all the same.
  for (const each of room.phones) each.insert([entry]);
  await room.settle();
  for (const other of room.phones) expect(other.held.has(entry.id)).toBe(true);
}

/** A note is shown once its signature has been checked, which the first reading starts. */
async function notesOf(room, phone) {
  void phone.play;
  await room.settle();
  return phone.play.phases.flatMap(({ notes }) => texts(notes));
}

// One game, told in order: a table this large is too slow to deal for each test. The host only hosts.
describe('a game of sixteen, in which one baddie is locked up and the other is killed and cloned', () => {
  let room, inmate, victim, engineer, athlete, witness;

  beforeAll(async () => {
    room = await dealt(16, { game: 'cabin', setup, hostPlays: false });
    [inmate, victim] = room.phones.filter((phone) => phone.now.view?.side === 'baddies');
    [[engineer], [athlete], [witness]] = ['engineer', 'athlete', 'headman'].map((role) => room.withRole(role));
    await witness.declares({ vote: 'lock' });
    await room.endPhase();
    await witness.declares({ vote: inmate.seat });
    await room.endPhase();
    expect(witness.now.board.closet).toEqual([inmate.seat]);
  });

  test('by day, receivers drop chat and notes', async () => {
    await expect(says(victim, 'psst')).rejects.toThrow('silent');
    await expect(victim.does((player) => player.note('psst'))).rejects.toThrow('silent');

    const hand = handOf(victim);
    const signer = hand.voices[0].signer();
    const sealed = await sealNote(hand.channels()[0].readers, recordOf(victim).result.id, signer, {
      seat: victim.seat,
      order: 1,
      text: 'psst',
    });
    await smuggle(room, victim, signer, { kind: 'chat', order: 1, text: 'psst' });
    await smuggle(room, victim, hand.noteSigner(), { kind: 'note', sealed });
    expect(witness.now.chat).toEqual([]);
    expect(await notesOf(room, inmate)).toEqual([]);
  });

  test('the result of a cloned death reads like a calm day, even to the victim’s partner', async () => {
    const before = inmate.now;
    await athlete.declares({ do: 'snap', on: victim.seat });
    await engineer.declares({ do: 'clone' });
    await room.endPhase();

    expect(victim.now).toMatchObject({ notices: [{ type: 'killed' }], voices: [], inFaction: false });
    expect(engineer.now.voices.map(({ seat }) => seat)).toEqual([engineer.seat, victim.seat]);
    expect(inmate.now).toMatchObject({ news: [{ type: 'calm' }], notices: [], view: before.view, inFaction: true });
    expect(inmate.now.board).toEqual({ ...before.board, day: 2, question: null });
    expect(inmate.now.turn.awaited).toEqual(before.turn.awaited);
    expect(inmate.now.turn.speakers).toContain(victim.seat);
  });

  test('the victim can’t talk, with an old key or their device’s own', async () => {
    await expect(says(victim, 'I am dead')).rejects.toThrow('silent');
    const oldKey = signerFrom(fromBase64Url(handOf(victim, 2).part.voices[0].seed));
    for (const signer of [oldKey, signerFrom(victim.seed)]) {
      await smuggle(room, victim, signer, { kind: 'chat', order: 1, text: 'I am dead' });
    }
    expect(witness.now.chat).toEqual([]);
  });

  test('a clone’s chat, ballot and readiness look like a living player’s', async () => {
    for (const [phone, seat] of [
      [witness, witness.seat],
      [engineer, victim.seat],
    ]) {
      await says(phone, 'I am fine', seat);
      await phone.declares({ vote: 'release' }, seat);
      await phone.isReady(seat);
    }
    const seats = [witness.seat, victim.seat];
    expect(inmate.now.chat.map(({ by }) => by)).toEqual(seats);
    expect(inmate.now.ballots).toEqual(seats.map((seat) => ({ seat, vote: 'release' })));
    expect(inmate.now.ready).toEqual(expect.arrayContaining(seats));

    const { result, receipts } = recordOf(inmate);
    const entries = ['chat', 'declaration'].flatMap((kind) => inmate.ledger.find(kind, 0, result.phase));
    const [living, clone] = seats.map((seat) => entries.filter(({ signer }) => signer === result.seatKeys[seat]));
    const shapes = (list) => new Set(list.map((entry) => `${Object.keys(entry)} ${entry.envelope.bytes.length}`));
    expect(shapes(clone).size).toBe(2);
    expect(shapes(clone)).toEqual(shapes(living));
    for (const { envelope } of clone) expect(Buffer.from(envelope.bytes).toString()).not.toContain(engineer.key);
    expect(new Set(receipts.map(({ verdict }) => verdict.length)).size).toBe(1);
  });

  test('an inmate talks, and writes notes that the dead partner and its cloner can’t read', async () => {
    await says(inmate, 'let me out');
    await inmate.does((player) => player.note('are you there?'));
    expect(texts(witness.now.chat)).toContain('let me out');
    expect(await notesOf(room, inmate)).toEqual(['are you there?']);
    for (const phone of [victim, engineer]) expect(await notesOf(room, phone)).not.toContain('are you there?');
  });

  test('every sealed part has one size, for the cloner, the victim and the rest', async () => {
    await room.endPhase();
    await room.endPhase();
    const results = witness.ledger.record.rounds[0].phases.map(({ result }) => result);
    expect(results.map(({ sealed }) => sealed.length)).toEqual([16, 16, 16, 16, 16, 16]);
    expect(new Set(results.flatMap(({ sealed }) => sealed.map((part) => part.length))).size).toBe(1);
  });

  test('once the cloner has left, no phase waits for the clone', async () => {
    const { index, turn } = witness.now;
    expect(turn.awaited).toContain(victim.seat);
    await engineer.does((player) => player.leave());
    const others = room.phones.filter((phone) => turn.awaited.includes(phone.seat) && phone !== victim);
    await Promise.all(
      others.map(({ session, seat }) => session.asPlayer((player) => player.setReady(index, seat, true))),
    );
    await room.settle();
    expect(witness.now.index).toBe(index + 1);
  });
});

test('baddies pass notes into and out of the closet, and nobody else reads them', async () => {
  const room = await dealt(8, { game: 'cabin', setup });
  const [inmate, partner] = room.withRole('classmate');
  const others = room.phones.filter((phone) => phone !== inmate && phone !== partner);
  await partner.declares({ vote: 'lock' });
  await room.endPhase();
  await partner.declares({ vote: inmate.seat });
  await room.endPhase();
  await room.endPhase();
  expect(partner.now.board.closet).toEqual([inmate.seat]);

  await inmate.does((player) => player.note('why me?'));
  await partner.does((player) => player.note('for cover'));
  for (const phone of [inmate, partner]) expect(await notesOf(room, phone)).toEqual(['why me?', 'for cover']);
  for (const phone of others) expect(await notesOf(room, phone)).toEqual([]);
});

test('nobody is shown online in play, since a clone would come and go with its cloner', async () => {
  const room = await dealt(8, { game: 'cabin' });
  await room.wait(6);
  const { view, play } = room.phones[1];
  expect([view.hostOnline, play.online]).toEqual([true, []]);
  expect(view.members.filter(({ online, isMe }) => online && !isMe)).toEqual([]);
});
