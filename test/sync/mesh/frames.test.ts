import { randomBytes } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { LIMITS } from '../../../src/sync/limits';
import { reassembler, toFrames } from '../../../src/sync/mesh/frames';
import { openMessageStream } from '../../../src/sync/mesh/message-stream';
import { wire } from '../support/wires';

const hex = (bytes) => Buffer.from(bytes).toString('hex');
const messagesIn = (frames) => frames.map(reassembler()).filter(Boolean).map(hex);
const ignoring = { heard() {}, message() {} };

test.each([0, 1, 16_382, 16_383, LIMITS.messageBytes])('%i bytes cross in frames of at most 16 kB', (size) => {
  const message = randomBytes(size);
  const frames = toFrames(message);
  expect(Math.max(...frames.map(({ length }) => length))).toBeLessThanOrEqual(16_384);
  expect(messagesIn(frames)).toEqual([hex(message)]);
});

test.each([
  ['a message above the limit', toFrames(randomBytes(LIMITS.messageBytes + 1))],
  ['a message without its start', toFrames(randomBytes(40_000)).slice(1)],
  ['a message without its end', toFrames(randomBytes(40_000)).slice(0, -1)],
  ['a frame of another version', [Uint8Array.of(2, 3, 7)]],
  ['an oversized frame', [Uint8Array.of(1, 3, ...randomBytes(20_000))]],
  ['a message in crumbs', [Uint8Array.of(1, 1, 7), Uint8Array.of(1, 0, 7), Uint8Array.of(1, 2, 7)]],
  ['an empty frame', [new Uint8Array()]],
])('%s is dropped, and the next message still arrives', (_, frames) => {
  const next = randomBytes(20_000);
  expect(messagesIn([...frames, ...toFrames(next)])).toEqual([hex(next)]);
});

test('a connection stops sending while its channel is congested, and goes on when that drains', () => {
  const [channel] = wire();
  channel.isCongested = () => channel.congested && channel.frames.length >= 2;
  channel.congested = true;
  openMessageStream(channel, ignoring).send({ type: 'fetched' }, randomBytes(100_000));
  expect(channel.frames).toHaveLength(2);
  channel.congested = false;
  channel.listener.drained();
  expect(channel.sent.map(({ body }) => body.length)).toEqual([100_000]);
});

test('a connection whose peer never reads is closed before it holds too much', () => {
  const closed = vi.fn();
  const [channel] = wire(closed);
  channel.congested = true;
  const stream = openMessageStream(channel, ignoring);
  for (let i = 0; i < 8; i++) stream.send({ type: 'fetched' }, new Uint8Array(LIMITS.entryBytes));
  expect([stream.isBacklogged(), closed.mock.calls.length]).toEqual([true, 0]);
  stream.send({ type: 'fetched' });
  expect(closed).toHaveBeenCalled();
});
