import type { Stats } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import send from 'send';

/** Headers that `send` may have set for a file before it fails. They would be wrong on the error's response. */
const FILE_HEADERS = ['cache-control', 'content-length', 'content-range', 'content-type', 'etag', 'last-modified'];

interface SendError {
  status: number;
  headers?: Record<string, string>;
}

function fail(response: ServerResponse, { status, headers }: SendError): void {
  if (response.headersSent) return void response.destroy();
  for (const name of FILE_HEADERS) response.removeHeader(name);
  // `send` gives 403 for a path that leads out of the folder. To a client, that is just a missing file.
  response.writeHead(status === 403 ? 404 : status, headers).end();
}

/** Mends two cases in which `send` departs from RFC 9110, section 14. */
function correctRange({ method, headers }: IncomingMessage, { size }: Stats): void {
  const [, suffixLength] = /^bytes=-(\d+)$/.exec(headers.range ?? '') ?? [];
  if (method !== 'GET') delete headers.range;
  else if (Number(suffixLength) > size) headers.range = 'bytes=0-';
}

/** Answers with the file at `path`, which is still percent-encoded, in `folder`. */
export function sendFile(request: IncomingMessage, response: ServerResponse, folder: string, path: string): void {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return void response.writeHead(405, { allow: 'GET, HEAD' }).end();
  }
  send(request, path, { root: folder, extensions: ['html'] })
    .on('file', (_file: string, stats: Stats) => {
      correctRange(request, stats);
      // Only the files under assets/ have their content's hash in their names.
      response.setHeader('cache-control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
    })
    .on('directory', () => fail(response, { status: 404 }))
    .on('error', (error: SendError) => fail(response, error))
    .pipe(response);
}
