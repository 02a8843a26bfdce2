// The server of `npm start` and `nightwood` in a process of its own, so that a crash or a leak is its alone.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { vi } from 'vitest';

/** Runs a module that prints its address. Its heap is capped, and `memory` tells all that it holds, Buffers too. */
export async function startProcess(source, heapMegabytes) {
  const probe = `process.on('message', () => (gc(), process.send(process.memoryUsage.rss())));
    process.on('disconnect', () => process.exit());`;
  const flags = [`--max-old-space-size=${heapMegabytes}`, '--expose-gc', '--import=tsx', '--input-type=module'];
  const child = spawn(process.execPath, [...flags, '--eval', `${source};${probe}`], {
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  const [, port] = await until(() => output.match(/127\.0\.0\.1:(\d+)\//));
  return {
    port: Number(port),
    url: `http://127.0.0.1:${port}/`,
    /** In megabytes. */
    async memory() {
      child.send('memory');
      return (await once(child, 'message'))[0] / 1e6;
    },
    /** Waits for the exit, as a process that is closing may still write to its folder. */
    async stop() {
      child.kill();
      await exited;
    },
  };
}

export const startServer = (folder) =>
  startProcess(
    `import { serve } from './src/cli/server/serve.ts'; await serve(${JSON.stringify(folder)}, '127.0.0.1', 0)`,
    128,
  );

export const until = (check) => vi.waitUntil(check, { timeout: 60_000, interval: 5 });

export const requestText = (line, ...headers) =>
  [`${line} HTTP/1.1`, 'Host: localhost', ...headers, '\r\n'].join('\r\n');

export const UPGRADE = [
  'Connection: Upgrade',
  'Upgrade: websocket',
  'Sec-WebSocket-Version: 13',
  `Sec-WebSocket-Key: ${Buffer.alloc(16).toString('base64')}`,
];

/** Sends bytes as they are, which `fetch` would correct. */
export function sendRaw({ port }, bytes) {
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  socket.write(bytes);
  return socket;
}

/** All that the server sends until it hangs up. */
export function answerOn(socket) {
  let text = '';
  socket.on('data', (data) => (text += data.toString('latin1')));
  return new Promise((resolve) => socket.on('close', () => resolve(text)));
}

export async function statusOf(server, line, ...headers) {
  const answer = await answerOn(sendRaw(server, requestText(line, ...headers, 'Connection: close')));
  return Number(answer.split(' ')[1]);
}
