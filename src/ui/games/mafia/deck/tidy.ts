import { AbilitySchema, OwnCardSchema, type Ability, type OwnCard } from '../../../../engine/mafia/card';
import { SHIPPED_IDS } from '../../../../engine/mafia/cards';
import type { Deck } from '../../../../engine/mafia/deck';
import { cleanLine } from '../../../../room/wire/text';
import { UNPRINTABLE } from '../../../setup-files/values';

/** Without the characters that a reader refuses. They can be pasted into a field, or come in another device's setup. */
const printable = (text: string) =>
  [...text]
    .map((letter) =>
      UNPRINTABLE.test(letter) || letter === '\ufffd' ? letter.replace(/\S/u, '').replace(/\s/, ' ') : letter,
    )
    .join('');

const tidyName = (name = '') => (cleanLine(printable(name)) ? printable(name) : undefined);

/** The fields that are set, in the schema's order. */
function ordered<T extends object>(fields: T, { entries }: { entries: Record<keyof T, unknown> }): T {
  const pairs = (Object.keys(entries) as (keyof T)[]).map((field) => [field, fields[field]]);
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined)) as T;
}

const tidyAbility = (ability: Ability) => ordered<Ability>({ ...ability, name: tidyName(ability.name) }, AbilitySchema);

function tidyCard(card: OwnCard): OwnCard {
  const text = card.text?.split(/\r?\n/).map(printable).join('\n') || undefined;
  const abilities = card.abilities?.length ? card.abilities.map(tidyAbility) : undefined;
  const knows = card.knows === 'nobody' ? undefined : card.knows;
  return ordered<OwnCard>({ ...card, name: tidyName(card.name) ?? '?', text, abilities, knows }, OwnCardSchema);
}

/** A deck as it comes back from its file or its link: in one order, and with no empty list, empty text or count of 0. */
export function tidy({ name, roles, cards = [] }: Deck): Deck {
  const ids = new Set([...SHIPPED_IDS, ...cards.map(({ id }) => id), ...Object.keys(roles)]);
  const counts = [...ids].map((id) => [id, roles[id] ?? 0] as const);
  const shownName = tidyName(name);
  return {
    ...(shownName && { name: shownName }),
    roles: Object.fromEntries(counts.filter(([, count]) => count > 0)),
    ...(cards.length > 0 && { cards: cards.map(tidyCard) }),
  };
}

/**
 * A deck as it is written. An own card that isn't dealt has a count of 0, which tells it from one that was forgotten. One
 * of the Mafia who knows nobody says so, since a file that is silent means the usual thing.
 */
export function written(deck: Deck): Deck {
  const tidied = tidy(deck);
  for (const card of tidied.cards ?? []) {
    tidied.roles[card.id] ??= 0;
    if (card.team === 'mafia') card.knows ??= 'nobody';
  }
  return tidied;
}
