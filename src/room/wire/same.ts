const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

const fieldsOf = (value: object) => Object.entries(value).filter(([, field]) => field !== undefined);

/**
 * Deep equality as JSON, ignoring the order of fields. `told` may be untrusted: the recursion goes no deeper than `due`
 * does.
 */
export function same(told: unknown, due: unknown): boolean {
  if (!isObject(told) || !isObject(due)) return told === due;
  const fields = fieldsOf(due);
  return (
    Array.isArray(told) === Array.isArray(due) &&
    fieldsOf(told).length === fields.length &&
    fields.every(([name, field]) => same(told[name], field))
  );
}

/** The first items at which two lists differ. If one list just has an extra item, only that item is returned. */
export function firstDifference<T>(told: readonly T[], due: readonly T[]): { told?: T; due?: T } | null {
  const at = [...Array(Math.max(told.length, due.length)).keys()].find((i) => !same(told[i], due[i]));
  if (at === undefined) return null;
  if (told.length > due.length && same(told.slice(at + 1), due.slice(at))) return { told: told[at] };
  if (told.length < due.length && same(told.slice(at), due.slice(at + 1))) return { due: due[at] };
  return { told: told[at], due: due[at] };
}
