/** A season as a link: `#/season/cabin?name=Winter&days=7&roles.blonde=2&version=1`. */
import { DEFAULT_SETUP, type Setup } from '../../../../engine/cabin';
import { MAX_SIZE } from '../../../setup-files/json';
import { findLink, queryText } from '../../../setup-files/link';
import { tidy } from './edit';
import { readFields, refuse, VERSION, type Reading } from './fields';

export const LINK_KIND = 'season';

/** It lists only what differs from the book. The version comes last, so that a link which was cut short lacks it. */
export function fragmentOf(setup: Setup): string {
  const { name, roles, ...rest } = tidy(setup);
  const defaults: Record<string, unknown> = DEFAULT_SETUP;
  const query = new URLSearchParams(name ? { name } : {});
  for (const [field, value] of Object.entries(rest)) if (value !== defaults[field]) query.set(field, String(value));
  for (const [role, count] of Object.entries(roles ?? {})) query.set(`roles.${role}`, String(count));
  query.set('version', String(VERSION));
  return `#/${LINK_KIND}/cabin?${queryText(query)}`;
}

function valueOf(text: string): unknown {
  if (text === 'true' || text === 'false') return text === 'true';
  return /^\d+$/.test(text) ? Number(text) : text;
}

/** Finds a season's link in whatever was pasted, and reads it. */
export function readLink(pasted: string): Reading {
  if (pasted.length > MAX_SIZE) return refuse({ is: 'too-large', max: MAX_SIZE });
  const link = findLink(pasted, LINK_KIND);
  if (!link) return refuse({ is: 'not-a-season' });
  if ('cut' in link) return refuse({ is: 'cut-link' }, [...new URLSearchParams(link.cut).keys()].at(-1)?.split('.'));
  const { game, query } = link;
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
