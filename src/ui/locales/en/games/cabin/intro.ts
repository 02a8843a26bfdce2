import type { Season, Side } from '../../../../../engine/cabin';
import { counted } from '../../plural';

/** The three cards that greet a newcomer, and the line on a role's card that says how to win. */
export const intro = {
  bus: 'Mend the bus',
  stranded: ({ startParts, partsNeeded, days }: Season) =>
    `Your class is stranded in the woods. The bus has ${startParts} of the ${counted(partsNeeded, 'part')} that it needs. Mend it within ${counted(days, 'day')}, and the graduates win.`,
  baddies: 'Some want to stay',
  hidden: ({ baddieCount, poltergeist }: Season) =>
    `${baddieCount === 1 ? 'One of you is secretly a baddie, who steals, kills, and wins' : `${baddieCount} of you are secretly baddies, who steal, kill, and win`} if the bus stays.${poltergeist ? ' A poltergeist meddles too.' : ''}`,
  round: 'Night talk, day work',
  phases:
    'At night, vote on whether to lock a suspect in the closet, and in the morning on whom. By day everyone takes one secret action, in silence.',

  goals: {
    graduates: ({ partsNeeded, days }) => `have ${counted(partsNeeded, 'part')} on the bus by the end of day ${days}.`,
    baddies: ({ days }) => `stall the repair past day ${days}, sabotage a bus with no parts, or outlive the graduates.`,
  } as Record<Side, (season: Season) => string>,
};
