/** The engine's only source of chance. */
export interface Dice {
  /** A whole number from 0 to `faces - 1`, each as likely as any other. */
  roll(faces: number): number;
}

/** One of `items`, or undefined if there are none. With fewer than two, the dice are not rolled. */
export function draw<T>(dice: Dice, items: readonly T[]): T | undefined {
  return items[items.length > 1 ? dice.roll(items.length) : 0];
}

export function shuffle<T>(dice: Dice, items: readonly T[]): T[] {
  const left = [...items];
  return items.map(() => left.splice(dice.roll(left.length), 1)[0] as T);
}
