import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../src/room/wire/limits';
import { portraits } from '../../../src/ui/locales/en/characters';
import { characterNamed } from '../../../src/ui/screens/members/characters';
import { portraitUrl } from '../../../src/ui/screens/members/portraits';

test('every portrait is offered, under an id that a room accepts', () => {
  const ids = Object.keys(portraits);
  const files = readdirSync('src/ui/screens/members/portraits').filter((file) => file.endsWith('.svg'));
  expect(ids.map((id) => `${id}.svg`).sort()).toEqual(files.sort());
  expect(ids.filter((id) => id.length > LIMITS.portraitLength || !portraitUrl(id))).toEqual([]);
});

test.each([null, '', 'from-a-newer-app', 'constructor', '../portraits/owl', 'https://example.org/x'])(
  'the portrait %j has no address',
  (id) => expect(portraitUrl(id)).toBeUndefined(),
);

test('a seat keeps the character that it was dealt, and anyone else has their own', () => {
  const [dealt, later, watcher] = ['owl', 'cat', 'frog'].map((portrait) => ({ portrait, about: '' }));
  const members = [
    { name: 'Ann', character: later },
    { name: 'Bob', character: watcher },
  ];
  const inPlay = { members, stage: { kind: 'play', play: { names: ['Ann'], characters: [dealt] } } };
  expect(['Ann', 'Bob', 'Cy'].map((name) => characterNamed(inPlay, name))).toEqual([dealt, watcher, undefined]);
  expect(characterNamed({ members, stage: { kind: 'lobby' } }, 'Ann')).toBe(later);
});
