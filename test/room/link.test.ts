import { base32nopad } from '@scure/base';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toBase64Url } from '../../src/crypto/bytes';
import { hash } from '../../src/crypto/derive';
import { fragmentOf, readLink } from '../../src/room/link';

const invitation = {
  secret: Uint8Array.from({ length: 16 }, (_, i) => i),
  host: toBase64Url(new Uint8Array(32).fill(7)),
  network: { relays: [], iceServers: [], mailbox: true },
};
const link = `https://example.org/nightwood/${fragmentOf(invitation)}`;
const start = link.indexOf('#/room/') + 7;

test('the link of a known invitation never changes', () => {
  expect(fragmentOf(invitation)).toMatchInlineSnapshot(
    `"#/room/aeadaaabaibqibiga4eascqlbqgq4dyha4dqobyha4dqobyha4dqobyha4dqobyha4dqobyha4dqobyha4vcmyco"`,
  );
});

test('a link carries the room’s own network settings', () => {
  const iceServers = [{ urls: 'turn:turn.example', username: 'u', credential: 'пароль' }];
  for (const network of [
    { relays: ['wss://relay.example', 'ws://127.0.0.1:7777/relay'], iceServers, mailbox: true },
    { relays: [], iceServers: [], mailbox: false },
  ]) {
    expect(readLink(fragmentOf({ ...invitation, network }))).toEqual({ ...invitation, network });
  }
});

test('a private link carries a seed, and is never taken for an invitation', () => {
  const own = { ...invitation, seed: new Uint8Array(32).fill(9) };
  expect(readLink(`see ${fragmentOf(own)}.`)).toEqual(own);
  expect(readLink(fragmentOf(own).replace('seat', 'room'))).toBe('mangled');
  expect(readLink(link.replace('room', 'seat'))).toBe('mangled');
});

test('a table link is the invitation under another route', () => {
  expect(fragmentOf({ ...invitation, table: true })).toBe(fragmentOf(invitation).replace('room', 'table'));
  expect(readLink(link.replace('room', 'TABLE'))).toEqual({ ...invitation, table: true });
});

test.each([
  ['alone', link],
  ['with spaces around it', `  ${link} \n`],
  ['in a message', `Аня: го играть! ${link} жду до девяти`],
  ['followed by English words', `${link} see you there`],
  ['in brackets and quotes', `«(${link}).»`],
  ['as markdown', `[${link.slice(0, 50)}…](${link})`],
  ['wrapped and quoted by a mail client', link.replace(/(.{40})/g, '$1\r\n> ')],
  ['with zero-width spaces and a BOM', `\ufeff${link.replace(/(.{9})/g, '$1\u200b')}`],
  ['behind a redirector', `https://away.example/?to=${encodeURIComponent(link)}&from=chat`],
  ['with a tracking parameter', `${link}?utm_source=chat`],
  ['in capitals', link.toUpperCase()],
  ['as its code alone', link.slice(start)],
])('a link opens %s', (_, pasted) => {
  expect(readLink(pasted)).toEqual(invitation);
});

test('a link cut anywhere in its fragment is called cut', () => {
  for (let end = link.indexOf('#') + 2; end < link.length; end++) {
    expect(readLink(link.slice(0, end))).toBe('cut');
    if (end >= start) expect(readLink(`${link.slice(0, end)}… тут`)).toBe('cut');
  }
});

test('a link with any one letter changed never opens', () => {
  for (let at = start; at < link.length; at++) {
    const changed = link.slice(0, at) + (link[at] === 'q' ? 'r' : 'q') + link.slice(at + 1);
    // A changed length can only be told from a cut by the checksum that it hides.
    expect(at < start + 5 ? ['mangled', 'cut'] : ['mangled']).toContain(readLink(changed));
  }
  expect(readLink(`${link.slice(0, -20)}0${link.slice(-19)}`)).toBe('mangled');
});

test('the link of a room in format 2 has version 2, which the first release refuses as newer', () => {
  const invitation = { ...readLink(link), format: 2 };
  const fragment = fragmentOf(invitation);
  expect(base32nopad.decode(fragment.slice('#/room/'.length).toUpperCase())[0]).toBe(2);
  expect(readLink(fragment)).toEqual(invitation);
});

test('a link from a later release says so', () => {
  const bytes = base32nopad.decode(link.slice(start).toUpperCase());
  bytes[0] = 3;
  bytes.set(hash(bytes.subarray(0, -4)).subarray(0, 4), bytes.length - 4);
  expect(readLink(`#/room/${base32nopad.encode(bytes)}`)).toBe('newer');
});

test('anything else is named for what it is', () => {
  expect(readLink(' \n')).toBe('empty');
  expect(readLink('https://example.org/nightwood/')).toBe('no-link');
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 200 }), (junk) => {
      expect(['cut', 'mangled']).toContain(readLink(`#/room/${junk}`));
    }),
    { seed: 1, numRuns: 500 },
  );
});
