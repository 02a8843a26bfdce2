/** What can be wrong with a deck whose fields each have the right type. */
import { abilitiesOf, has, isNightOf, type Ability, type Card } from './card';
import { isShipped } from './cards';

export type FaultCause =
  /** A card that ships has this id, or an earlier card or ability of the same list has. */
  | 'id-taken'
  | 'unknown-card'
  | 'goal-missing'
  | 'goal-with-team'
  | 'effect-twice'
  /** `swap` has two targets, so no other effect would know its own. */
  | 'swap-with-others'
  | 'block-and-redirect'
  | 'as-without-disguise'
  | 'joint-not-attack'
  | 'swap-of-self'
  | 'no-partners'
  | 'no-night';

export interface Fault {
  cause: FaultCause;
  /** The field at fault, from the card or the deck that was checked. */
  path: (string | number)[];
}

const faultIf = (isWrong: boolean, cause: FaultCause, ...path: Fault['path']): Fault[] =>
  isWrong ? [{ cause, path }] : [];

const under = (faults: Fault[], ...path: Fault['path']) =>
  faults.map((fault) => ({ ...fault, path: [...path, ...fault.path] }));

const isRepeat = (list: readonly { id: string }[], id: string, at: number) =>
  list.findIndex((other) => other.id === id) < at;

function abilityFaults(ability: Ability, { knows = 'nobody' }: Card): Fault[] {
  const { effects, target, fromNight = 1 } = ability;
  const isAlone = effects.length === 1;
  return [
    ...faultIf(new Set(effects).size < effects.length, 'effect-twice', 'effects'),
    ...faultIf(has(ability, 'swap') && !isAlone, 'swap-with-others', 'effects'),
    ...faultIf(has(ability, 'block') && has(ability, 'redirect'), 'block-and-redirect', 'effects'),
    ...faultIf(ability.as !== undefined && !has(ability, 'disguise'), 'as-without-disguise', 'as'),
    ...faultIf(ability.joint === true && !(isAlone && has(ability, 'attack')), 'joint-not-attack', 'joint'),
    ...faultIf(target === 'self' && has(ability, 'swap'), 'swap-of-self', 'target'),
    ...faultIf(target === 'partners' && knows === 'nobody', 'no-partners', 'target'),
    ...faultIf(!isNightOf(ability, fromNight) && !isNightOf(ability, fromNight + 1), 'no-night', 'untilNight'),
  ];
}

export function cardFaults(card: Card): Fault[] {
  const abilities = abilitiesOf(card);
  return [
    ...faultIf(card.team === 'alone' && !card.goal, 'goal-missing', 'goal'),
    ...faultIf(card.team !== 'alone' && !!card.goal, 'goal-with-team', 'goal'),
    ...abilities.flatMap((ability, at) => {
      const taken = faultIf(isRepeat(abilities, ability.id, at), 'id-taken', 'id');
      return under([...taken, ...abilityFaults(ability, card)], 'abilities', at);
    }),
  ];
}

export function deckFaults({ roles, cards = [] }: { roles: object; cards?: readonly Card[] | undefined }): Fault[] {
  const isKnown = (id: string) => isShipped(id) || cards.some((card) => card.id === id);
  return [
    ...cards.flatMap((card, at) => {
      const taken = faultIf(isShipped(card.id) || isRepeat(cards, card.id, at), 'id-taken', 'id');
      return under([...taken, ...cardFaults(card)], 'cards', at);
    }),
    ...Object.keys(roles).flatMap((id) => faultIf(!isKnown(id), 'unknown-card', 'roles', id)),
  ];
}
