import * as v from 'valibot';

const TIMEOUT = 3000;

const Limit = v.fallback(v.pipe(v.number(), v.minValue(1)), Infinity);
const Limitation = v.object({ max_message_length: Limit, max_content_length: Limit, created_at_lower_limit: Limit });

/** What a relay says of itself under NIP-11. A limit that it doesn't name is infinite. */
export type Limitation = v.InferOutput<typeof Limitation>;

/** Never rejects: the document is optional, and a relay's refusals have to be heeded anyway. */
export async function fetchLimitation(url: string): Promise<Limitation> {
  try {
    const response = await fetch(url.replace(/^ws/, 'http'), {
      headers: { accept: 'application/nostr+json' },
      signal: AbortSignal.timeout(TIMEOUT),
      referrerPolicy: 'no-referrer',
    });
    return v.parse(v.object({ limitation: Limitation }), await response.json()).limitation;
  } catch {
    return v.parse(Limitation, {});
  }
}
