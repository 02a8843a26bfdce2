import type { Plugin } from 'vite';

const DIRECTIVES = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  // The story's picture is made on the device.
  "img-src 'self' blob:",
  "manifest-src 'self'",
  "worker-src 'self'",
  // A room's host chooses its relays, so no list of them can be fixed here.
  "connect-src 'self' ws: wss:",
  "base-uri 'none'",
  "form-action 'none'",
];

/** What a server should send with every file. Only a header can forbid framing, or bind a worker. */
export const SECURITY_HEADERS = {
  'content-security-policy': [...DIRECTIVES, "frame-ancestors 'none'"].join('; '),
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
};

/** Writes the policy into the built page, so that it holds on any static host. The dev server needs inline styles. */
export const contentSecurityPolicy = (): Plugin => ({
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset[^>]*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${DIRECTIVES.join('; ')}" />`,
    ),
});
