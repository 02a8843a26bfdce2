import { expect, test } from 'vitest';
import { SendQueues } from '../../../src/cli/server/send-queues';

/** A socket that takes a message only when the test calls `read`. */
function slowSocket() {
  const socket = {
    OPEN: 'open',
    readyState: 'open',
    send: (_message, _options, done) => (socket.read = done),
    terminate: () => (socket.readyState = 'dropped'),
  };
  return socket;
}

const MESSAGE = ['x'.repeat(10_000)];

test('when too much waits in all, the socket that has gone longest without reading is dropped', () => {
  // A message counts twice while it is being written, as text and as bytes.
  const queues = new SendQueues({ maxQueuedBytes: 65_000, maxQueuedBytesPerSocket: Infinity });
  const sockets = [slowSocket(), slowSocket(), slowSocket(), slowSocket()];
  const [slow, stuck, ...latecomers] = sockets;
  for (const socket of [slow, slow, stuck]) queues.send(socket, MESSAGE);
  slow.read();
  for (const socket of latecomers) queues.send(socket, MESSAGE);
  expect(sockets.map(({ readyState }) => readyState)).toEqual(['open', 'dropped', 'open', 'open']);
});

test('what was read, or was waiting for a socket that has gone, no longer counts', () => {
  const queues = new SendQueues({ maxQueuedBytes: 25_000, maxQueuedBytesPerSocket: 25_000 });
  const reader = slowSocket();
  for (let i = 0; i < 100; i++) {
    const leaver = slowSocket();
    queues.send(leaver, MESSAGE);
    queues.drop(leaver);
    leaver.read(new Error('reset'));
    queues.send(reader, MESSAGE);
    reader.read();
  }
  expect(reader.readyState).toBe('open');
});
