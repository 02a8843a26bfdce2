/** What each player found out, told in the third person and with the target that it was really about. */
import type { Place, Side, Store } from '../../../../../engine/cabin';

/** Some names, already joined, and how many they are: the verb has to agree. */
export interface Several {
  names: string;
  count: number;
}

const WENT: Record<Exclude<Place, 'visit'>, string> = {
  home: 'stays indoors',
  junkyard: 'goes to the junkyard',
  garage: 'goes to the garage',
  bus: 'goes to the bus',
  outside: 'is somewhere outside',
  forest: 'spends the day in the forest',
};

const inShot = ({ names, count }: Several) => (count === 0 ? 'Nobody comes.' : `The camera catches ${names}.`);

export const findings = {
  went: (who: string, on: string, place: keyof typeof WENT) => `${who} learns that ${on} ${WENT[place]}.`,
  visited: (who: string, on: string, host: string) => `${who} learns that ${on} visits ${host}.`,
  intent: (who: string, on: string, aim: string) => `${who} learns that ${on} means to ${aim}.`,
  noIntent: (who: string, on: string) => `${who} learns that ${on} has no plans for the day.`,
  watchedRoom: (who: string, on: string, left: boolean, visitors: Several) =>
    `${who} watches ${on}’s room, and sees them ${left ? 'go out' : 'stay in'}. ${inShot(visitors)}`,
  watchedPlace: (who: string, place: Store, visitors: Several) => `${who} watches the ${place}. ${inShot(visitors)}`,
  trapped: (who: string, was: boolean) =>
    `${who} thinks back to yesterday’s visit: there ${was ? 'really was a' : 'was no sign of a'} trap.`,
  role: (who: string, inmate: string, role: string, side: Side | null) =>
    `${who} learns in the closet that ${inmate} has the role of ${role}${side ? `, and is ${side === 'baddies' ? 'a' : 'no'} baddie` : ''}.`,
  confessed: (who: string, inmate: string, day: number, aim: string) =>
    `${who} listens as ${inmate} owns up to setting out on day ${day} to ${aim}.`,
  rummaged: (who: string, owner: string, deed: string | null) =>
    `${who} goes through ${owner}’s rubbish, and finds ${deed ? `signs of an attempt to ${deed}` : 'nothing of interest'}.`,
  overheard: (who: string, other: string, deed: string | null) =>
    `${who} overhears that ${other} ${deed ? `spent yesterday trying to ${deed}` : 'did nothing yesterday'}.`,
  /** Follows a finding whose target the poltergeist changed in secret. */
  misled: (who: string, on: string, named: string) =>
    `The poltergeist has switched targets, so ${who} takes ${on} for ${named}.`,
};
