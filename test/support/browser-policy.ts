import type { BrowserContext, Request } from '@playwright/test';

const MARK = 'Violated: ';

/** Where the page or the worker that made a request is from. */
const originOf = (request: Request) => new URL((request.serviceWorker() ?? request.frame()).url()).origin;

/** A list that grows by each violation of the policy in a context's pages, and each request to another origin. */
export async function watchPolicy(context: BrowserContext): Promise<string[]> {
  const breaches: string[] = [];
  await context.addInitScript((mark) => {
    addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
      console.warn(`${mark}${effectiveDirective} ${blockedURI}`),
    );
  }, MARK);
  context.on('console', (message) => message.text().startsWith(MARK) && breaches.push(message.text()));
  context.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    if (!protocol.startsWith('http') || request.isNavigationRequest()) return;
    // A page that is being left has no origin to compare with.
    if (![origin, 'null'].includes(originOf(request))) breaches.push(`Requested: ${request.url()}`);
  });
  return breaches;
}
