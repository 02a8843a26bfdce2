/**
 * Finds a setup's link, `#/KIND/GAME?…&version=N`, in whatever was pasted. The version comes last, so that a link which
 * was cut short lacks it.
 */

/** A redirect carries a link as the value of a query, escaped once more. */
function unwrapped(text: string, kind: string): string {
  const escaped = text.includes(`#/${kind}/`) ? undefined : new RegExp(`%23(?:/|%2F)${kind}\\S*`, 'i').exec(text)?.[0];
  return escaped ? (new URLSearchParams(`link=${escaped.replaceAll('+', '%2B')}`).get('link') ?? '') : text;
}

/** Undoes what mail and forums do to a link: wrapping it, quoting it, and escaping it as HTML. */
function mended(text: string, kind: string): string {
  const joined = text.replace(/[\u00ad\u200b]/g, '').replace(/[\r\n](?<!version=\d{1,9}[\r\n]{1,2})[\s>]*/g, '');
  return unwrapped(joined, kind).replaceAll('&amp;', '&');
}

/** Whether a text is to be read as a link. JSON is not, even if a name or a comment in it holds one. */
export const isLink = (text: string, kind: string) =>
  !/^\s*(\{|\/[/*])/.test(text) && mended(text, kind).includes(`#/${kind}/`);

/** A whole link's game and query, or the part of the query that is left of one that was cut short. */
export function findLink(pasted: string, kind: string): { game: string; query: string } | { cut: string } | null {
  const [, game, rest = ''] = new RegExp(`#/${kind}/(\\w*)\\??(.*)`).exec(mended(pasted, kind)) ?? [];
  if (game === undefined) return null;
  // Someone who edits a link by hand may well add a field after the version.
  const query = /^(?:.*?&)??version=\d+(?:&[^\s<>"]*[\w%])?/.exec(rest)?.[0];
  return query === undefined ? { cut: rest.split(/\s/)[0] ?? '' } : { game, query };
}

/** Messengers take these two for markup. */
export const queryText = (query: URLSearchParams) => query.toString().replaceAll('*', '%2A').replaceAll('_', '%5F');
