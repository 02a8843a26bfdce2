/** The Content-Security-Policy, as far as a page's own <meta> tag can state it. */
export const POLICY_DIRECTIVES = [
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

/** What a server should send with every file. Only a header can forbid framing, or apply the policy to a worker. */
export const SECURITY_HEADERS = {
  'content-security-policy': [...POLICY_DIRECTIVES, "frame-ancestors 'none'"].join('; '),
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
};
