type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/**
 * Structural sharing: returns a value equal to `next` in which every unchanged subtree is the same object as in
 * `previous`, so that a screen can tell by identity what not to redraw. Both are trees of plain objects, arrays and
 * bytes, and neither is modified.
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
