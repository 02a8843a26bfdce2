type Votes<T> = readonly (readonly [choice: T, weight: number])[];

/** Each choice's total weight, in order of first mention. */
export function totalsOf<T>(votes: Votes<T>): Map<T, number> {
  const totals = new Map<T, number>();
  for (const [choice, weight] of votes) totals.set(choice, (totals.get(choice) ?? 0) + weight);
  return totals;
}

/** The choices with the greatest total weight, in order of first mention. None if no weight was cast. */
export function leaders<T>(votes: Votes<T>): T[] {
  const totals = totalsOf(votes);
  const most = Math.max(0, ...totals.values());
  return most === 0 ? [] : [...totals.keys()].filter((choice) => totals.get(choice) === most);
}
