import type { Plugin } from 'vite';
import { POLICY_DIRECTIVES } from '../src/cli/server/policy';

/** Writes the policy into the built page, so that it holds on any static host. The dev server needs inline styles. */
export const contentSecurityPolicy = (): Plugin => ({
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset[^>]*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY_DIRECTIVES.join('; ')}" />`,
    ),
});
