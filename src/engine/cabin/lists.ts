/**
 * `items.map(change)`, for the lists that every phase makes. Once V8 optimises a caller, `map` gives it arrays of
 * another internal kind, and the code that reads them is compiled again. That costs the simulator about a tenth.
 */
export function mapped<T, U>(items: readonly T[], change: (item: T) => U): U[] {
  const changed: U[] = [];
  for (const item of items) changed.push(change(item));
  return changed;
}
