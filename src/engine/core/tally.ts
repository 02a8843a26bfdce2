/** The choices with the greatest total weight, in order of first mention. None if no weight was cast. */
export function leaders<T>(votes: readonly (readonly [choice: T, weight: number])[]): T[] {
  const totals = new Map<T, number>();
  for (const [choice, weight] of votes) totals.set(choice, (totals.get(choice) ?? 0) + weight);
  const most = Math.max(0, ...totals.values());
  return most === 0 ? [] : [...totals.keys()].filter((choice) => totals.get(choice) === most);
}
