/** What is sure to disappoint in a deck that can be dealt. It is worked out from the cards alone, and changes no rule. */
import { abilitiesOf, ballotWeightOf, has, isNightOf, knows, showsAs, targetCountOf } from './card';
import type { Ability, Card, Effect } from './card';
import { cardsFor, type Setup } from './deck';

export type Warning =
  /** No ballot has weight and nobody attacks, so every game is a draw. */
  | { is: 'nobody-leaves' }
  /** No ballot has weight. */
  | { is: 'no-exile' }
  /** The Mafia's first attack can't be stopped, and makes them half of the living. */
  | { is: 'over-before-day' }
  | { is: 'exile-out-of-reach' | 'knows-nobody'; card: Card }
  /** `only-at-meeting`: its one night is the first, when nobody acts. `one-answer`: everyone shows as the same team. */
  | { is: 'nobody-to-name' | 'only-at-meeting' | 'one-answer'; card: Card; ability: Ability };

const warnIf = (holds: boolean, warning: Warning): Warning[] => (holds ? [warning] : []);

/** The cards in the other seats. */
const besides = (card: Card, dealt: readonly Card[]) => dealt.toSpliced(dealt.indexOf(card), 1);

function canName(card: Card, ability: Ability, dealt: readonly Card[]): boolean {
  const { target } = ability;
  if (target !== 'partners' && target !== 'strangers') return true;
  const named = besides(card, dealt).filter((other) => knows(card, other) === (target === 'partners'));
  return named.length >= targetCountOf(ability);
}

/** Its nights repeat in pairs, so the first two that it may have tell. */
function hasNight(ability: Ability, { firstNight }: Setup): boolean {
  const first = Math.max(ability.fromNight ?? 1, firstNight === 'full' ? 1 : 2);
  return isNightOf(ability, first) || isNightOf(ability, first + 1);
}

function isOverBeforeDay(dealt: readonly Card[], { firstNight }: Setup): boolean {
  const mafia = dealt.filter(({ team }) => team === 'mafia');
  const rest = dealt.filter(({ team }) => team !== 'mafia');
  if (firstNight !== 'full' || 2 * mafia.length < dealt.length - 1) return false;
  const atOnce = (card: Card, ...effects: Effect[]) =>
    abilitiesOf(card).filter((ability) => isNightOf(ability, 1) && effects.some((effect) => has(ability, effect)));
  const isDeadly = (attack: Ability) =>
    attack.target !== 'self' && attack.target !== 'partners' && !has(attack, 'protect') && !has(attack, 'guard');
  const strikes = (card: Card) => atOnce(card, 'attack').some(isDeadly);
  const resists = (card: Card) =>
    card.goal === 'be-last' ||
    !!card.survives ||
    atOnce(card, 'attack', 'protect', 'block', 'redirect', 'swap').length > 0;
  return mafia.some(strikes) && !rest.some(resists);
}

/** Those about the whole deck come first. */
export function deckWarnings(setup: Setup, players: number): Warning[] {
  const dealt = cardsFor(setup, players);
  const cards = [...new Set(dealt)];
  const canBeDone = (effect: Effect) =>
    cards.some((card) =>
      abilitiesOf(card).some((one) => has(one, effect) && hasNight(one, setup) && canName(card, one, dealt)),
    );
  const canExile = cards.some((card) => ballotWeightOf(card) > 0);
  const showAlike = new Set(cards.map(showsAs)).size === 1 && !canBeDone('disguise');
  // A lone Mafioso is nothing odd.
  const isLonely = (card: Card) =>
    (card.knows === 'same-card' || (card.knows === 'mafia' && card.team !== 'mafia')) &&
    !besides(card, dealt).some((other) => knows(card, other));

  return [
    ...warnIf(!canExile, { is: canBeDone('attack') ? 'no-exile' : 'nobody-leaves' }),
    ...warnIf(isOverBeforeDay(dealt, setup), { is: 'over-before-day' }),
    ...cards.flatMap((card) => [
      ...warnIf(card.goal === 'be-exiled' && !canExile, { is: 'exile-out-of-reach', card }),
      ...warnIf(isLonely(card), { is: 'knows-nobody', card }),
      ...abilitiesOf(card).flatMap((ability) => [
        ...warnIf(!canName(card, ability, dealt), { is: 'nobody-to-name', card, ability }),
        ...warnIf(!hasNight(ability, setup), { is: 'only-at-meeting', card, ability }),
        ...warnIf(has(ability, 'learn-team') && showAlike, { is: 'one-answer', card, ability }),
      ]),
    ]),
  ];
}
