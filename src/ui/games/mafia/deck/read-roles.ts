/** Reads how many of each card are dealt. A card goes by its id, and an own card by its name too. */
import * as v from 'valibot';
import { SHIPPED_IDS } from '../../../../engine/mafia/cards';
import { DeckFieldsSchema, type Deck } from '../../../../engine/mafia/deck';
import { PLAYERS } from '../../../../engine/mafia/named-decks';
import { propertiesOf } from '../../../setup-files/json';
import { folded, nearest } from '../../../setup-files/spelling';
import { isGiven, itemsAt, spotOf, valueAt, type Spot } from '../../../setup-files/values';
import { slugOf } from './ids';
import { asId, fail, type ReadCard } from './read-cards';

/**
 * An id comes before a name, since a copy may keep the name of its original. But a card that was given no id can only
 * be called by its name, so that name must mean nothing else.
 */
function cardCalled(word: string, spot: Spot, cards: readonly ReadCard[]): string {
  if (word.includes('\ufffd')) fail(spot, { is: 'garbled' });
  const known = [...SHIPPED_IDS, ...cards.map(({ card }) => card.id)];
  const [id, typed] = [asId(word), folded(word)];
  const byId = known.includes(id) ? [id] : known.filter((one) => folded(one) === typed);
  const byName = cards.filter(({ card, hasId }) => folded(card.name) === typed && !(hasId && byId.length > 0));
  const [meant, ...others] = new Set([...byId, ...byName.map(({ card }) => card.id)]);
  if (others.length > 0) fail(spot, { is: 'ambiguous' });
  if (meant !== undefined) return meant;
  const names = cards.map(({ card }) => card.name);
  return fail(spot, { is: 'unknown-card', known, near: nearest(slugOf(word), known) ?? nearest(word, names) });
}

/** Counts by card, or a list that names a card once for each copy. */
export function rolesAt(spot: Spot, cards: readonly ReadCard[]): Deck['roles'] {
  const { node, path } = spot;
  if (!node || !isGiven(spot)) fail(spot, { is: 'missing' });
  const roles = new Map<string, number>();
  if (node.type === 'array') {
    for (const item of itemsAt(spot, PLAYERS.max)) {
      if (item.node?.type !== 'string') fail(item, { is: 'not-roles' });
      const word = valueAt(item, v.string());
      const id = cardCalled(word, { ...item, path: [...path, word] }, cards);
      roles.set(id, (roles.get(id) ?? 0) + 1);
    }
  } else if (node.type !== 'object') fail(spot, { is: 'not-roles' });

  for (const { name, key, value } of propertiesOf(node)) {
    const at = [...path, name];
    const id = cardCalled(name, spotOf(key, at), cards);
    if (roles.has(id)) fail(spotOf(key, at), { is: 'twice' });
    roles.set(id, valueAt(spotOf(value, at), DeckFieldsSchema.entries.roles.value));
  }

  const forgotten = cards.find(({ card }) => !roles.has(card.id));
  if (forgotten) fail(forgotten.spot, { is: 'not-dealt', id: forgotten.card.id });
  return Object.fromEntries(roles);
}
