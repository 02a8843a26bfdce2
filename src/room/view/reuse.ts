type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/**
 * A value equal to `next` in which every part that has not changed is the very object that `previous` had. So a screen
 * can tell by identity what to leave alone. Both are trees of plain objects, arrays and bytes, and neither is changed.
 */
export function reuse<T>(previous: unknown, next: T): T {
  if (previous === next || !isObject(previous) || !isObject(next)) return next;
  if (Object.getPrototypeOf(previous) !== Object.getPrototypeOf(next)) return next;
  const [before, names] = [Object.keys(previous), Object.keys(next)];
  let isUnchanged = before.length === names.length;
  let copy: Fields | undefined;
  for (const [place, name] of names.entries()) {
    const isKnown = before[place] === name;
    const field = isKnown ? reuse(previous[name], next[name]) : next[name];
    isUnchanged &&= isKnown && field === previous[name];
    if (field !== next[name]) (copy ??= Array.isArray(next) ? Object.assign([], next) : { ...next })[name] = field;
  }
  return (isUnchanged ? previous : (copy ?? next)) as T;
}
