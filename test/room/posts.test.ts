import fc from 'fast-check';
import { expect } from 'vitest';
import { toJson } from '../../src/crypto/bytes';
import { parcelForHost } from '../../src/room/codes/manual-transfer';
import { openParcel } from '../../src/room/codes/parcel';
import { LIMITS } from '../../src/room/wire/limits';
import { splitNote } from '../../src/room/wire/note';
import { mentionsIn } from '../../src/room/wire/post';
import { cleanPost } from '../../src/room/wire/text';
import { findPost } from '../../src/ui/screens/talk/conversation';
import { seededTest as test } from '../security/seeded';
import { forestAt, lobby } from '../support/memory-room';

const texts = (lines) => lines.map(({ text }) => text);
const STORY = `${'Жил-был "волк" 🐺.\n\n'.repeat(300)}`.slice(0, LIMITS.postLength - 1) + '.';

async function allOf(phone, channel) {
  void phone.play;
  await phone.room.settle();
  return phone.play.phases.flatMap((phase) => phase[channel]);
}

test('a post keeps its paragraphs, however they were typed or pasted', () => {
  expect(cleanPost('\ufeff One\r\ntwo \t three\r\n\r\n \r\n\u202efour\u2029five\n')).toBe(
    'One\ntwo three\n\nfour\nfive',
  );
  expect(cleanPost('\n \u200b\n')).toBe('');
});

test('a mention is an @ that begins a word, and the longest whole name after it', () => {
  const names = ['Ann', 'Ann (2)', 'Борис', '*Cy*', 'a@Ann'];
  const who = (text) => mentionsIn(text, names).map((mention) => names[mention.who]);
  expect(who('@ann, @Ann (2) и @БОРИС: (@*Cy*)')).toEqual(['Ann', 'Ann (2)', 'Борис', '*Cy*']);
  expect(who('me@Ann.example @Anna @ Ann @')).toEqual([]);
  expect(who('@a@Ann')).toEqual(['a@Ann']);
});

test('any text is spread over notes that each fit, and that add up to it', () => {
  const head = { seat: 63, order: 2 ** 31, again: 'A'.repeat(43), reply: 'A'.repeat(43), master: 'says' };
  const piece = fc.constantFrom('a', 'я', '森', '🐺', '"', '\\', '\n');
  const property = fc.property(fc.string({ unit: piece, maxLength: 2000, size: 'max' }), (text) => {
    const parts = splitNote({ ...head, time: { at: 8e15, grain: 'minute' }, text });
    expect(texts(parts).join('')).toBe(text);
    expect(parts.filter((part) => toJson(part).length > 703 || !part.text.isWellFormed())).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('the longest post reaches everyone, with its reply and its minute, and a longer one is refused', async () => {
  const room = await forestAt(1);
  const [hare, other] = room.hares;
  room.time += 95_000;
  const longest = '森'.repeat(LIMITS.postLength);
  await hare.does((player) => player.say(hare.seat, longest));
  await other.does((player) => player.say(other.seat, STORY, other.now.chat[0].id));
  const time = { at: room.time - 35_000, grain: 'minute' };
  expect(room.mole.now.chat).toMatchObject([
    { text: longest, time },
    { text: STORY, time, reply: hare.now.chat[0].id },
  ]);
  await expect(hare.does((player) => player.say(hare.seat, `${longest}!`))).rejects.toThrow('long-text');
});

test('a long note shows only when all of it has come, and is sent again whole if a part was late', async () => {
  const room = await forestAt(0);
  const [wolf, mate] = room.wolves.toSorted((a, b) => Number(a === room.host) - Number(b === room.host));
  await mate.does((player) => player.note('Whom?'));
  const [question] = await allOf(wolf, 'notes');
  wolf.online = false;
  await wolf.does((player) => player.write('notes', STORY, question.id));
  const parts = [...wolf.held.values()].filter(({ id }) => !mate.held.has(id));
  expect(parts.length).toBeGreaterThan(10);
  mate.receive(parts.slice(1));
  expect(texts(await allOf(mate, 'notes'))).toEqual(['Whom?']);

  await room.endPhase();
  await room.reunite();
  await room.endPhase();
  expect(await allOf(mate, 'notes')).toMatchObject([{ text: 'Whom?' }, { text: STORY, reply: question.id }]);
  await room.endPhase();
  await room.endPhase();
  expect(await allOf(wolf, 'notes')).toHaveLength(2);
});

test('a parcel for the host holds every part of a long note, though a peer has them', async () => {
  const room = await forestAt(0);
  const wolf = room.wolves.find((phone) => phone !== room.host);
  room.host.online = false;
  await wolf.does((player) => player.note(STORY));
  await allOf(wolf, 'notes');
  const deviceOf = ({ ledger, seed, view, held }) => ({
    ...{ ledger, seed, view, secret: room.secret, entries: [...held.values()] },
    isShared: () => true,
  });
  const { entries } = await openParcel(deviceOf(room.host), parcelForHost(deviceOf(wolf)));
  expect(entries.map(({ id }) => id).sort()).toEqual(wolf.now.notes[0].parts.toSorted());
});

test('a reply still finds a post that had to be sent again', async () => {
  const room = await forestAt(1);
  const hare = room.hares.find((phone) => phone !== room.host);
  hare.online = false;
  await hare.does((player) => player.say(hare.seat, 'First'));
  await hare.does((player) => player.say(hare.seat, 'Second', hare.now.chat[0].id));
  await room.host.endsPhases(2);
  await room.reunite();
  const lines = room.host.now.chat;
  expect(findPost([{ lines }], lines[1].reply).line).toBe(lines[0]);
});

test('the dead talk among themselves by day and by night, from their death on', async () => {
  const room = await forestAt(1);
  const [[first, second], [wolf]] = [room.hares, room.wolves];
  const watcher = await room.join('Watcher', false);
  await expect(first.does((player) => player.write('dead', 'Am I?'))).rejects.toThrow('silent');
  await wolf.declares({ vote: first.seat });
  await room.endPhase();
  expect([first.now.isDead, second.now.isDead]).toEqual([true, false]);
  await first.does((player) => player.write('dead', 'Alone here'));
  await expect(first.does((player) => player.write('master', 'Anyone?'))).rejects.toThrow('silent');
  expect(await Promise.all([first, second, wolf, watcher].map((phone) => allOf(phone, 'dead').then(texts)))).toEqual([
    ['Alone here'],
    [],
    [],
    [],
  ]);
});

test('a character is kept through a change of name, and is fixed at the deal', async () => {
  const room = await lobby(5);
  const [host, guest] = room.phones;
  const character = { portrait: 'owl', about: `Keeps bees.\n\n${'森'.repeat(LIMITS.aboutLength - 13)}` };
  await guest.does((player) => player.describe(character));
  await guest.does((player) => player.join('Beekeeper', true));
  expect(host.view.members[1]).toMatchObject({ name: 'Beekeeper', plays: true, character });
  const tooLong = { portrait: null, about: `${character.about}!` };
  await expect(guest.does((player) => player.describe(tooLong))).rejects.toThrow('long-text');

  await host.commands((controls) => controls.start());
  await guest.does((player) => player.describe({ portrait: null, about: 'The wolf is the host' }));
  expect(host.play.characters.slice(0, 2)).toEqual([{ portrait: null, about: '' }, character]);
});

test('a game of format 1 sends only what its older apps can read', async () => {
  const room = await forestAt(1, { format: 1 });
  const [[hare], [wolf, mate]] = [room.hares, room.wolves];
  await expect(hare.does((player) => player.say(hare.seat, 'a'.repeat(501)))).rejects.toThrow('long-text');
  await hare.does((player) => player.say(hare.seat, 'Hello', 'A'.repeat(43)));
  const [{ envelope }] = hare.ledger.find('chat', 0, 1);
  const fields = Object.keys(JSON.parse(Buffer.from(envelope.body).toString()));
  expect(fields).toEqual(['kind', 'room', 'round', 'phase', 'order', 'text']);

  await wolf.declares({ vote: hare.seat });
  await room.endPhase();
  expect(hare.now.isDead).toBe(false);
  await expect(wolf.does((player) => player.note('a'.repeat(201)))).rejects.toThrow('long-text');
  await wolf.does((player) => player.note('森'.repeat(200)));
  expect(wolf.ledger.find('note', 0, 2)).toHaveLength(1);
  expect(texts(await allOf(mate, 'notes'))).toEqual(['森'.repeat(200)]);
});
