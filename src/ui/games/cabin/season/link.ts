/** A season as a link: `#/season/cabin?name=Winter&days=7&roles.blonde=2&version=1`. */
import { DEFAULT_SETUP, type Setup } from '../../../../engine/cabin';
import { tidy } from './edit';
import { MAX_SIZE, readFields, refuse, VERSION, type Reading } from './fields';

const ROUTE = '#/season/cabin?';

/** It lists only what differs from the book. The version comes last, so that a link which was cut short lacks it. */
export function fragmentOf(setup: Setup): string {
  const { name, roles, ...rest } = tidy(setup);
  const defaults: Record<string, unknown> = DEFAULT_SETUP;
  const query = new URLSearchParams(name ? { name } : {});
  for (const [field, value] of Object.entries(rest)) if (value !== defaults[field]) query.set(field, String(value));
  for (const [role, count] of Object.entries(roles ?? {})) query.set(`roles.${role}`, String(count));
  query.set('version', String(VERSION));
  // Messengers take these two for markup.
  return ROUTE + query.toString().replaceAll('*', '%2A').replaceAll('_', '%5F');
}

/** A redirect carries a link as the value of a query, escaped once more. */
function unwrapped(text: string): string {
  const escaped = text.includes('#/season/') ? undefined : /%23(?:\/|%2F)season\S*/i.exec(text)?.[0];
  return escaped ? (new URLSearchParams(`link=${escaped.replaceAll('+', '%2B')}`).get('link') ?? '') : text;
}

/** Undoes what mail and forums do to a link: wrapping it, quoting it, and escaping it as HTML. */
const mended = (text: string) =>
  unwrapped(text.replace(/[\u00ad\u200b]/g, '').replace(/[\r\n](?<!version=\d{1,9}[\r\n]{1,2})[\s>]*/g, '')).replaceAll(
    '&amp;',
    '&',
  );

export const holdsLink = (text: string) => mended(text).includes('#/season/');

function valueOf(text: string): unknown {
  if (text === 'true' || text === 'false') return text === 'true';
  return /^\d+$/.test(text) ? Number(text) : text;
}

/** Finds a season's link in whatever was pasted, and reads it. */
export function readLink(pasted: string): Reading {
  if (pasted.length > MAX_SIZE) return refuse({ is: 'too-large', max: MAX_SIZE });
  const [, game, rest = ''] = /#\/season\/(\w*)\??(.*)/.exec(mended(pasted)) ?? [];
  if (game === undefined) return refuse({ is: 'not-a-season' });
  // Someone who edits a link by hand may well add a field after the version.
  const query = /^(?:.*?&)??version=\d+(?:&[^\s<>"]*[\w%])?/.exec(rest)?.[0];
  if (query === undefined) {
    const last = [...new URLSearchParams(rest.split(/\s/)[0]).keys()].at(-1);
    return refuse({ is: 'cut-link' }, last?.split('.'));
  }
  if (game !== 'cabin') return refuse({ is: 'other-game' });

  const fields = new Map<string, unknown>();
  const roles = new Map<string, unknown>();
  for (const [key, text] of new URLSearchParams(query)) {
    const [group, field] = key.startsWith('roles.') ? [roles, key.slice('roles.'.length)] : [fields, key];
    if (group.has(field)) return refuse({ is: 'twice' }, key.split('.'));
    group.set(field, key === 'name' ? text : valueOf(text));
  }
  return readFields({ roles: Object.fromEntries(roles), ...Object.fromEntries(fields) });
}
