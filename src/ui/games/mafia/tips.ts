import { abilitiesOf, abilityOf, has, isOwn, showsAs, SUSPECT } from '../../../engine/mafia/card';
import type { Ability, Card, Effect } from '../../../engine/mafia/card';
import { cardIn, pilesFor, type Pile } from '../../../engine/mafia/deck';
import type { Mafia } from '../../../engine/mafia/types';
import type { PhaseView } from '../../../room/view/types';
import { wordsOf } from '../../locales/language';
import { tutor, type Moment } from '../../screens/game/tutor';
import { commonCues } from '../../screens/night-and-day/tip-cues';
import { hasWeights } from './cards/deck-facts';
import { formOf } from './night/form';

const { tips: texts } = wordsOf('mafia/tips');

type Now = PhaseView<Mafia>;

const { isDay, opening, vote, aftermath } = commonCues<Mafia>(({ board, seat }) => !board.players[seat]?.gone);
const isMeeting = ({ index, setup }: Moment<Mafia>) => index === 0 && setup.firstNight !== 'full';
const hasSuits = ({ setup, board, turn }: Moment<Mafia>) => formOf(setup, board, turn.phase.number).suits.length > 0;

const cardOf = ({ view }: Now, { setup }: Moment<Mafia>) => (view ? cardIn(setup, view.role) : undefined);
const offersIn = ({ voices }: Now) => voices[0]?.menu.actions.filter(({ on }) => on.length > 0) ?? [];

/** The abilities that the seat can use in this phase. */
function usable(now: Now, moment: Moment<Mafia>): Ability[] {
  const card = cardOf(now, moment);
  return offersIn(now).flatMap((offer) => (card && abilityOf(card, offer.do)) ?? []);
}

const canUse = (test: (ability: Ability) => boolean) => ({
  secret: (now: Now, moment: Moment<Mafia>) => usable(now, moment).some(test),
});
/** The advice is about whom to name, so it doesn't suit an ability that names only its holder. */
const canDo = (...effects: Effect[]) =>
  canUse((ability) => ability.target !== 'self' && !ability.joint && effects.some((effect) => has(ability, effect)));

const byDayIfHolding = (test: (card: Card, now: Now) => boolean) => ({
  secret(now: Now, moment: Moment<Mafia>) {
    const card = cardOf(now, moment);
    return isDay(moment) && card !== undefined && test(card, now);
  },
});
const byDayIfDealt = (test: (piles: Pile[]) => boolean) => ({
  open: (moment: Moment<Mafia>) => isDay(moment) && test(pilesFor(moment.setup, moment.players)),
});

const hasLearned = ({ notices }: Now) => notices.some(({ type }) => type !== 'blocked' && type !== 'survived');

export const tipsFor = tutor<Mafia, keyof typeof texts>(
  {
    ...opening,
    night: { open: (moment) => opening.night.open(moment) && !isMeeting(moment) },
    meet: { open: isMeeting },
    suits: { open: (moment) => moment.index > 0 && opening.night.open(moment) && hasSuits(moment) },
    joint: canUse(({ joint }) => joint === true),
    choice: { secret: (now, moment) => usable(now, moment).length > 1 },
    attack: canDo('attack'),
    check: canDo('learn-team', 'learn-role'),
    protect: canDo('protect'),
    guard: canDo('guard'),
    block: canDo('block'),
    redirect: canDo('redirect'),
    swap: canDo('swap'),
    disguise: canDo('disguise'),
    visits: canDo('learn-visit', 'learn-visitors'),
    uses: {
      secret: (now, moment) => usable(now, moment).length > 0 && offersIn(now).some((offer) => offer.do === SUSPECT),
    },
    suspect: { secret: (now) => offersIn(now).length === 1 && offersIn(now)[0]?.do === SUSPECT },
    ...vote,
    trap: byDayIfDealt((piles) => piles.some(({ card }) => card.goal === 'be-exiled')),
    ownCards: byDayIfDealt((piles) => piles.some(({ card }) => isOwn(card))),
    weights: byDayIfDealt(hasWeights),
    finding: byDayIfHolding(({ team }, now) => team === 'town' && hasLearned(now)),
    misread: byDayIfHolding((card) => card.team === 'town' && showsAs(card) !== 'town'),
    hide: byDayIfHolding(({ team }) => team === 'mafia'),
    beExiled: byDayIfHolding(({ goal }) => goal === 'be-exiled'),
    survive: byDayIfHolding(({ goal }) => goal === 'survive'),
    beLast: byDayIfHolding(({ goal }) => goal === 'be-last'),
    listen: byDayIfHolding((card) => card.team === 'town' && abilitiesOf(card).length === 0),
    ...aftermath,
  },
  (id, { company }) => (id === 'night' ? texts.night(company) : texts[id]),
);
