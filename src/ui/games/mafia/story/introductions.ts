/** What a reader needs to know before the first move: the table's own cards, and who knew whom. */
import { isOwn, knows, type Card } from '../../../../engine/mafia/card';
import { seatsWhere } from '../../../../engine/mafia/state';
import type { OwnRole, StoryLine } from '../../../screens/game/story';
import { PORTRAITS } from '../art';
import { cardName, cardText, goalText, rulesOf, teamName } from '../cards/wording';
import { INKS } from '../inks';
import { cards } from '../words';
import type { TownNarrator } from './narrator';
import { s } from './words';

const holdersOf = ({ replay }: TownNarrator, test: (card: Card) => boolean) =>
  seatsWhere(replay.dealt, ({ card }) => test(card));

/** Each card that was dealt, once, in the order of its first holder. */
const dealtCards = ({ replay }: TownNarrator) => [
  ...new Map(replay.dealt.players.map(({ card }) => [card.id, card])).values(),
];

export function ownRolesOf(narrator: TownNarrator): OwnRole[] {
  const dealt = dealtCards(narrator);
  return dealt.filter(isOwn).map((card) => ({
    name: cardName(card),
    picture: PORTRAITS[card.portrait],
    ink: INKS[card.team],
    seats: holdersOf(narrator, ({ id }) => id === card.id),
    motto: cardText(card),
    rules: [`${teamName(card.team)}. ${cards.howToWin} ${goalText(card, dealt)}`, ...rulesOf(card)],
  }));
}

function tellMafia(narrator: TownNarrator): StoryLine[] {
  const { name, titled, about, cardOf } = narrator;
  const mafia = holdersOf(narrator, ({ team }) => team === 'mafia');
  const informed = holdersOf(narrator, (card) => card.knows === 'mafia');
  const family = mafia.filter((seat) => informed.includes(seat));
  const [head] = family.length > 1 ? family : [];
  const hasMet = (seat: number) => head !== undefined && family.includes(seat);

  const others = [...new Set([...mafia, ...informed])].flatMap((seat) => {
    const rest = mafia.filter((other) => other !== seat);
    if (hasMet(seat)) return [];
    if (rest.length === 0) return mafia.includes(seat) ? about(seat, s.onlyMafioso(titled(seat))) : [];
    if (informed.includes(seat)) return about(seat, s.spy(titled(seat), name(...rest)));
    return rest.some((other) => knows(cardOf(seat), cardOf(other))) ? [] : about(seat, s.loneHand(titled(seat)));
  });
  return [...(head === undefined ? [] : [about(head, s.family(titled(...family)))]), ...others];
}

export function tellIntroductions(narrator: TownNarrator): StoryLine[] {
  const { name, about, roleOf } = narrator;
  const lodges = dealtCards(narrator).flatMap((card) => {
    const [first, ...rest] = holdersOf(narrator, ({ id }) => id === card.id);
    if (card.knows !== 'same-card' || first === undefined || rest.length === 0) return [];
    return about(first, s.lodge(name(first, ...rest), roleOf(card)));
  });
  return [...tellMafia(narrator), ...lodges];
}
