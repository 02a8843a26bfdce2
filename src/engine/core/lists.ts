/**
 * `items.map(change)`, for lists that are read very often. Once V8 optimises a caller, `map` starts to give it arrays
 * of another internal kind, and all the code that reads them is thrown away and compiled again.
 */
export function mapped<T, U>(items: readonly T[], change: (item: T) => U): U[] {
  const changed: U[] = [];
  for (const item of items) changed.push(change(item));
  return changed;
}
