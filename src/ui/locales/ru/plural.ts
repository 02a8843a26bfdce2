// Made on first use, since making any of Intl's objects is slow.
let rules: Intl.PluralRules | undefined;

/** A count with the form of the noun that suits it: 1 игрок, 2 игрока, 5 игроков. */
export function counted(count: number, one: string, few: string, many: string): string {
  const form = (rules ??= new Intl.PluralRules('ru')).select(count);
  return `${count} ${form === 'one' ? one : form === 'few' ? few : many}`;
}
