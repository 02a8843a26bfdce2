import { abilitiesOf, has, isNightOf, knows, namesTwo, SUSPECT, targetCountOf } from '../card';
import type { Ability, Target } from '../card';
import { livingSeats, repeatsOf, seatsWhere, usesLeft, type Player, type State } from '../state';
import type { NightOffer, Unavailable } from '../types';

const MAY_NAME: Record<Target, (actor: Player, other: Player) => boolean> = {
  others: (actor, other) => other !== actor,
  anyone: () => true,
  self: (actor, other) => other === actor,
  strangers: (actor, other) => other !== actor && !knows(actor.card, other.card),
  partners: (actor, other) => other !== actor && knows(actor.card, other.card),
};

function offerOf(state: State, actor: Player, ability: Ability): NightOffer {
  const { id, uses, target = 'others' } = ability;
  const barred = (unavailable: Unavailable): NightOffer => ({ do: id, on: [], unavailable });
  if (uses !== undefined && usesLeft(actor, id, uses) === 0) return barred('used-up');
  if (!isNightOf(ability, state.phase.number)) return barred('not-tonight');

  const isSwap = has(ability, 'swap');
  const repeats = repeatsOf(actor, ability);
  const on = seatsWhere(
    state,
    (other) => !other.gone && MAY_NAME[target](actor, other) && !repeats.includes(other.seat),
  );
  if (on.length < targetCountOf(ability)) return barred('no-target');
  return namesTwo(ability) ? { do: id, on, to: isSwap ? on : livingSeats(state), distinct: true } : { do: id, on };
}

/** On a first night of `meet`, partners meet and nobody acts. */
export const isMeeting = ({ phase, houseRules }: State) => phase.number === 1 && houseRules.firstNight !== 'full';

/** The card's abilities in its order, and then `suspect` unless one of them can be used tonight at no cost. */
export function nightOffers(state: State, actor: Player): NightOffer[] {
  if (isMeeting(state)) return [];
  const abilities = abilitiesOf(actor.card);
  const offers = abilities.map((ability) => offerOf(state, actor, ability));
  if (offers.some((offer, at) => !offer.unavailable && abilities[at]?.uses === undefined)) return offers;
  return [...offers, { do: SUSPECT, on: seatsWhere(state, (other) => !other.gone && other !== actor) }];
}
