import { createServer, STATUS_CODES, type RequestListener, type Server } from 'node:http';
import type { Duplex } from 'node:stream';

const MAX_CONNECTIONS = 4096;
/** Browsers wait for each answer before they ask again on the same connection. */
const MAX_PIPELINED_REQUESTS = 32;
/** In milliseconds. It no longer applies once a connection has become a WebSocket. */
const IDLE_TIMEOUT = 120_000;

/** Answers and closes a connection that Node has handed over as a raw socket, as it does after an Upgrade or a CONNECT. */
export function refuseConnection(socket: Duplex, status: number): void {
  // Node no longer listens for its errors, so a reset would end the process.
  socket.on('error', () => socket.destroy());
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`;
  socket.end(head, () => socket.destroy());
}

/** An HTTP server that works on one answer at a time for each connection, so clients that don't read cost little. */
export function createBoundedServer(answer: RequestListener): Server {
  const unanswered = new WeakMap<Duplex, number>();
  const server = createServer((request, response) => {
    const { socket } = request;
    const count = (change: number) => unanswered.set(socket, (unanswered.get(socket) ?? 0) + change);
    if (unanswered.get(socket) === MAX_PIPELINED_REQUESTS) return void socket.destroy();
    count(1);
    response.on('finish', () => count(-1));
    // A response is given the socket once those before it are sent, and can use it from the next tick.
    if (response.socket) answer(request, response);
    else response.once('socket', () => process.nextTick(answer, request, response));
  });
  server.maxConnections = MAX_CONNECTIONS;
  server.timeout = IDLE_TIMEOUT;
  return server.on('connect', (_request, socket) => refuseConnection(socket, 501));
}
