import type { Death, Place, Question, Secret, Store } from '../../../../../engine/cabin';
import { counted } from '../../plural';
import { aims, deeds, ownAims } from './story-actions';
import { findings, type Several } from './story-findings';

type Pair = (who: string, other: string) => string;
type Of<T extends Secret['type']> = Extract<Secret, { type: T }>;

/** What changed someone's trust. `by` is null if they did it themselves, and for a day's following. */
export interface TrustCause {
  cause: Of<'trust'>['cause'];
  by: string | null;
}

/** The names, and the form of the verb that agrees with them. */
const they = ({ names, count }: Several, one: string, many: string) => `${names} ${count === 1 ? one : many}`;
const parts = (count: number) => (count === 1 ? 'a part' : `${count} parts`);

const CAUSES = { seduce: 'charms', joke: 'joke', photos: 'photos' };
const after = ({ cause, by }: TrustCause) =>
  cause === 'follow' ? 'after the day’s shadowing' : `after ${by ? `${by}’s` : 'their own'} ${CAUSES[cause]}`;

const ANSWERS = {
  lock: 'to lock someone up',
  swap: 'to swap an inmate for someone new',
  release: 'to let someone out',
  nobody: 'to lock nobody up',
};
type Answer = keyof typeof ANSWERS;

export const story = {
  headings: {
    plans: 'The plans',
    twists: 'What changed them',
    whereabouts: 'Who went where',
    outcome: 'What came of it',
    vote: 'The vote',
    findings: 'Told in secret',
  },
  legend: { went: 'went there', afar: 'from indoors', thwarted: 'came to nothing' },
  voted: { went: 'a ballot', thwarted: 'a weightless ballot' },
  spots: { forest: 'Forest', junkyard: 'Junkyard', garage: 'Garage', bus: 'Bus', outside: 'Outside' },

  deeds,
  aims,
  ownAims,
  findings,
  means: (who: string, aim: string) => `${who} means to ${aim}.`,
  /** `isAfterHer`: the very last ballot was the Actress's own. */
  imitates: (who: string, lender: string, role: string, vote: 'first' | 'second', isAfterHer: boolean) =>
    `${who} is the Actress, and today plays the ${role}: that is the role of ${lender}, who cast the last ballot ${vote === 'first' ? 'at night' : 'in the morning'}${isAfterHer ? ', the Actress’s own aside' : ''}.`,
  /** Follows a turning point that the Actress brought about. */
  lentBy: (lender: string) => `The Actress has taken that role from ${lender}.`,
  dropped: (who: string) => `${who} has done that before, so it counts as no choice at all.`,
  changed: {
    silence: (who: string, aim: string) => `${who} has no plan, so chance supplies one: to ${aim}.`,
    poltergeist: (who: string, aim: string) => `The poltergeist clouds ${who}’s mind. The plan is now to ${aim}.`,
  },
  /** `by` is null for someone who scared themselves. */
  scared: (who: string, aim: string, by: Several | null) =>
    `${who} is still shaking from ${by ? `the tale told by ${by.names}` : 'their own tale'}, and blindly sets out to ${aim}.`,
  redirected: (who: string, aim: string, by: string) => `${by} steps in, and now ${who} means to ${aim}.`,
  stopped: {
    poltergeist: (who) => `The poltergeist holds ${who} back, and the plan comes to nothing.`,
    lure: (who, by) => `${by} lures ${who} into the forest, and the plan is forgotten.`,
    snap: (who, by) => `${by} gets to ${who} first, and the plan dies too.`,
    expel: (who, by) => `${by} has expelled ${who}, whose plan comes to nothing.`,
    redirect: (who, by) => `${by} steps in, but ${who}’s action has no target to change, so it fails.`,
  } satisfies Record<Of<'stopped'>['cause'], Pair>,
  lured: (who: string, by: string) => `${by} lures ${who} into the forest, which spoils no plan.`,
  haunted: {
    broke: {
      bus: 'The poltergeist breaks a part on the bus.',
      garage: 'The poltergeist breaks a part in the garage.',
    },
    warded: {
      bus: 'The poltergeist goes for the bus, but the amulet holds.',
      garage: 'The poltergeist goes for the garage, but the runes hold.',
    },
    empty: {
      bus: 'The poltergeist rattles the bus, and finds nothing to break.',
      garage: 'The poltergeist rattles the garage, and finds nothing to break.',
    },
  } satisfies Record<string, Record<Store, string>>,
  hauntedInVain: (who: string) => `The poltergeist picks on ${who}, and finds nothing to change.`,

  at: {
    home: (who) => `${they(who, 'stays', 'stay')} indoors.`,
    junkyard: (who) => `${they(who, 'goes', 'go')} to the junkyard.`,
    garage: (who) => `${they(who, 'goes', 'go')} to the garage.`,
    bus: (who) => `${they(who, 'goes', 'go')} to the bus.`,
    outside: (who) => `${they(who, 'wanders', 'wander')} about outside.`,
    forest: (who) => `${they(who, 'spends', 'spend')} the day in the forest.`,
  } satisfies Record<Exclude<Place, 'visit'>, (who: Several) => string>,
  visiting: (host: string, guests: Several) => `${they(guests, 'visits', 'visit')} ${host}.`,

  poisoned: (who: string, by: string) => `${by} slips poison into ${who}’s glass.`,
  ticking: (who: string, by: string, days: number) =>
    `${by} hides a mass trap in ${who}’s room. It will go off in ${counted(days, 'day')}.`,
  misfire: (who: string) => `The mass trap goes off in ${who}’s room, and kills nobody.`,
  guarded: (who: string, aim: string, guards: Several) =>
    `${who} fails to ${aim}: ${they(guards, 'is', 'are')} on guard.`,
  /** `by` is null for someone whom their own work stopped. */
  fortified: (who: string, aim: string, by: Several | null) =>
    `${who} fails to ${aim}${by ? `: ${they(by, 'has', 'have')} fortified the room` : ', foiled by their own fortifications'}.`,
  seen: (who: string, by: string) => `${by} sees ${who} leave the house.`,
  unseen: (who: string, by: string) => `${by} waits in vain for ${who} to come out.`,
  found: (who: Several, count: number) =>
    `${they(who, 'brings', 'bring')} ${parts(count)} from the junkyard to the garage.`,
  installed: (who: Several, count: number, now: number, needed: number) =>
    `${they(who, 'fits', 'fit')} ${parts(count)} to the bus, which now has ${now === needed ? 'all that it needs' : `${now} of ${needed}`}.`,
  sabotaged: (who: string) => `${who} tears a part off the bus.`,
  stole: (who: string) => `${who} steals a part from the garage.`,
  noParts: (who: Several) => `${they(who, 'finds', 'find')} no part in the garage.`,
  wrecked: (who: string) => `${who} finds no part left to tear off, and wrecks the bus for good.`,
  trust: (who: string, from: number, to: number, why: TrustCause) =>
    `${who}’s trust ${from === to ? `stays at ${to}` : `${to > from ? 'rises' : 'falls'} from ${from} to ${to}`} ${after(why)}.`,
  rescued: (who: string, by: Several) => `${who} is caught in a trap, and pulled out by ${by.names}.`,
  unhurt: (who: string) => `${who} walks through a trap without noticing it, as only an Athlete can.`,
  deaths: {
    snap: (who, by) => `${who} dies, neck snapped by ${by}.`,
    trap: (who, by) => `${who} dies in a trap set by ${by}.`,
    'mass-trap': (who, by) => `${who} dies in their own room, where ${by} has hidden a mass trap.`,
    poison: (who, by) => `${who} dies of the poison that ${by} served yesterday.`,
    replaced: (who, by) => `${who} is only a clone, and falls apart as ${by} makes a new one.`,
    'cloner-died': (who, by) => `${who} is only a clone, and falls apart as ${by} dies.`,
  } satisfies Record<Exclude<Death, 'closet'>, Pair>,
  /** `by` is null for the one who hid it. */
  diedVisiting: (who: string, by: string | null, host: string) =>
    `${who} dies visiting ${host}, in ${by ? `the mass trap that ${by} hid there` : 'a mass trap of their own making'}.`,
  crumbles: 'But it is only a clone, and falls apart at the door.',
  onlyClone: 'It was only a clone.',
  cloned: (who: string, by: string) => `${by} puts a clone in ${who}’s place, and the death goes unannounced.`,
  noBody: (who: string) => `${who} finds nobody to clone.`,
  votedIn: (who: string, weight: number, all: number) =>
    `${who} is voted into the closet, with ${weight} of the ${counted(all, 'vote')}.`,
  distrusted: (who: string, why: TrustCause | null) =>
    `${who} has no trust left${why ? ` ${after(why)}` : ''}, and is locked in the closet.`,
  lost: (who: string, deed: string) => `After the closet, ${who} will never again be able to ${deed}.`,
  votedOut: (who: string) => `${who} is voted out of the closet.`,
  swapped: (who: string) => `${who} is let out of the closet to make room.`,

  answered: (answer: Answer, voters: Several) => `${they(voters, 'votes', 'vote')} ${ANSWERS[answer]}.`,
  decided: (answer: Answer) => `The night’s decision is ${ANSWERS[answer]}.`,
  noVote: 'The closet is empty, so there is nobody to let out, and no vote.',
  drawn: 'Neither answer is ahead, so lots are drawn.',
  weighed: {
    lock: (who, weight, voters) => `The move to lock ${who} up gets ${counted(weight, 'vote')}, from ${voters}.`,
    release: (who, weight, voters) => `The move to let ${who} out gets ${counted(weight, 'vote')}, from ${voters}.`,
  } satisfies Record<Question, (who: string, weight: number, voters: string) => string>,
  selfVotes: {
    lock: (who) => `${they(who, 'casts', 'cast')} no ballot, which counts as a vote to be locked up.`,
    release: (who) =>
      `${they(who, 'casts', 'cast')} no ballot, which counts as a vote to be let out, though already free.`,
  } satisfies Record<Question, (who: Several) => string>,
  tied: {
    lock: 'Nobody is ahead, so nobody is locked up.',
    release: 'Nobody is ahead, so the closet stays shut.',
  },
  freeLeader: (who: string) => `${who} is ahead, but isn’t in the closet, so it stays shut.`,
  /** `by` is null for someone who expelled themselves. */
  expelledBallot: (who: string, by: string | null) =>
    `${who}’s vote weighs nothing: ${by ? `${by} has expelled them` : 'they have expelled themselves'}.`,
  cloneBallot: (who: string, by: string) => `${who}’s vote weighs nothing: the voter is a clone, run by ${by}.`,
  borrowed: (who: string, lender: string) => `${who} votes with ${lender}’s trust as well.`,

  chart: 'Trust and bus parts',
  key: 'The thicker a ribbon, the more trust. Bars: the closet. A cross: death. Dashes: a clone.',
};

export { brief } from './brief';

export { scores } from './scores';
