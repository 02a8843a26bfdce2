import { expect, test } from 'vitest';
import { readIceServers, readRelays, writeIceServers } from '../../../../src/ui/screens/connection/servers';

test('relays are read one a line, tidied, without repeats', () => {
  expect(readRelays(' WSS://Relay.example.org\r\n\nwss://relay.example.org/\nws://127.0.0.1:1/r', true)).toEqual([
    'wss://relay.example.org/',
    'ws://127.0.0.1:1/r',
  ]);
  expect(readRelays('ws://laptop.example/relay', false)).toEqual(['ws://laptop.example/relay']);
});

test.each([
  ['relay.example.org', 'not-relay'],
  ['wss://a.example, wss://b.example', 'not-relay'],
  ['wss://a.example:99999', 'not-relay'],
  ['wss://me:secret@a.example', 'not-relay'],
  ['ws://a.example', 'insecure'],
  [`wss://a.example/${'x'.repeat(160)}`, 'too-long'],
])('the relay %s is refused as %s', (line, problem) => {
  expect(readRelays(`wss://good.example\n${line}`, true)).toEqual({ line, problem });
});

test('a seventh relay is one too many', () => {
  const lines = [...'abcdefg'].map((name) => `wss://${name}.example`);
  expect(readRelays(lines.join('\n'), true)).toEqual({ line: lines[6], problem: 'too-many' });
});

test('STUN and TURN servers read back as they were written', () => {
  const text = 'stun:a.example:3478\nturns:b.example:443?transport=tcp Ann Pa55';
  expect(readIceServers(text)).toEqual([
    { urls: 'stun:a.example:3478' },
    { urls: 'turns:b.example:443?transport=tcp', username: 'Ann', credential: 'Pa55' },
  ]);
  expect(writeIceServers(readIceServers(text))).toBe(text);
});

test.each([
  ['stun://a.example', 'not-ice'],
  ['stun:a.example:0', 'not-ice'],
  ['stun:a.example?transport=tcp', 'not-ice'],
  ['turn:a.example ann', 'no-login'],
  [`turn:a.example ann ${'x'.repeat(200)}`, 'too-long'],
])('the server %s is refused as %s', (line, problem) => {
  expect(readIceServers(line)).toEqual({ line, problem });
});
