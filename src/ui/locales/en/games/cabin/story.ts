import type { ActionName, Death, Place, Secret, Store } from '../../../../../engine/cabin';
import { counted } from '../../plural';

/** The rest of a declaration, already in words. */
export interface Details {
  to: string;
  flatters: boolean;
  timer: number;
  prefer: string;
}
type Aim = (on: string, details: Details) => string;
type Pair = (who: string, other: string) => string;
type Of<T extends Secret['type']> = Extract<Secret, { type: T }>;
type Work = (who: string, count: number) => string;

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

  aims: {
    follow: (on) => `follow ${on}`,
    guard: (on) => `guard ${on}`,
    scavenge: () => 'search the junkyard for parts',
    install: () => 'fit a part to the bus',
    'guard-bus': () => 'guard the bus',
    'guard-garage': () => 'guard the garage',
    check: (on) => `find out where ${on} goes`,
    listen: () => 'hear out someone in the closet',
    rescue: (on) => `pull ${on} out of any trap`,
    lure: (on) => `lure ${on} into the forest`,
    snap: (on) => `snap ${on}’s neck`,
    rummage: () => 'go through someone’s things',
    clone: (_, { prefer }) => `clone whoever is killed today${prefer && `, by preference ${prefer}`}`,
    probe: (on) => `find out what ${on} is planning`,
    'watch-room': (on) => `keep a lens on ${on}’s room`,
    'watch-bus': () => 'keep a lens on the bus',
    'watch-garage': () => 'keep a lens on the garage',
    dreamcatcher: (on) => `hang a dreamcatcher over ${on}’s bed`,
    sabotage: () => 'sabotage the bus',
    steal: () => 'steal a part from the garage',
    trap: (on) => `set a trap for ${on}`,
    'mass-trap': (on, { timer }) => `hide a mass trap in ${on}’s room, timed for ${counted(timer, 'day')}`,
    poison: (on) => `poison ${on}`,
    expel: (on) => `expel ${on} from today’s votes`,
    scare: (on) => `scare ${on} witless`,
    recall: () => 'recall any sign of a trap',
    seduce: (on) => `charm ${on} out of a good name`,
    redirect: (on, { to }) => `turn ${on}’s night action on ${to}`,
    borrow: (on) => `borrow ${on}’s trust`,
    fortify: (on) => `fortify ${on}’s room`,
    joke: (on) => `tell a joke that makes ${on} shine`,
    overhear: () => 'overhear someone',
    photos: (on, { flatters }) => `show ${flatters ? 'flattering' : 'damning'} photos of ${on}`,
    runes: () => 'draw runes in the garage',
    amulet: () => 'leave an amulet on the bus',
  } satisfies Record<ActionName, Aim>,
  means: (who: string, aim: string) => `${who} means to ${aim}.`,
  dropped: (who: string) => `${who} has done that before, so it counts as no choice at all.`,
  changed: {
    silence: (who, aim) => `${who} has no plan, so chance supplies one: to ${aim}.`,
    scare: (who, aim, by) => `${who} is still shaking from ${by}’s tale, and blindly sets out to ${aim}.`,
    poltergeist: (who, aim) => `The poltergeist clouds ${who}’s mind. The plan is now to ${aim}.`,
    redirect: (who, aim, by) => `${by} redirects ${who}, whose plan is now to ${aim}.`,
  } satisfies Record<Of<'changed'>['cause'], (who: string, aim: string, by: string) => string>,
  stopped: {
    poltergeist: (who) => `The poltergeist holds ${who} indoors, and the plan comes to nothing.`,
    lure: (who, by) => `${by} lures ${who} into the forest, and the plan is forgotten.`,
    snap: (who, by) => `${by} gets to ${who} first, and the plan dies too.`,
    expel: (who, by) => `${by} has expelled ${who}, whose plan comes to nothing.`,
    redirect: (who, by) => `${by} redirects ${who}, whose action has no target to change, and fails.`,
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
    home: 'Indoors',
    junkyard: 'At the junkyard',
    garage: 'In the garage',
    bus: 'By the bus',
    outside: 'Outside',
    forest: 'In the forest',
  } satisfies Record<Exclude<Place, 'visit'>, string>,
  visiting: (host: string, guests: string) => `Visiting ${host}: ${guests}.`,

  poisoned: (who: string, by: string) => `${by} slips poison into ${who}’s glass.`,
  ticking: (who: string, by: string, day: number) =>
    `${by} hides a mass trap in ${who}’s room. It is due on day ${day}.`,
  misfire: (who: string) => `The mass trap goes off in ${who}’s room, and kills nobody.`,
  guarded: (who: string, aim: string, guards: string) => `${who} fails to ${aim}, turned away by ${guards}.`,
  fortified: (who: string, aim: string, by: string) => `${who} fails to ${aim}: ${by} has fortified the room.`,
  seen: (who: string, by: string) => `${by} sees ${who} leave the house.`,
  unseen: (who: string, by: string) => `${by} waits for ${who} in vain.`,
  work: {
    scavenge: (who, count) => `The garage gains ${counted(count, 'part')}, found by ${who}.`,
    install: (who, count) => `The bus gains ${counted(count, 'part')}, fitted by ${who}.`,
    sabotage: (who) => `${who} tears a part off the bus.`,
    steal: (who) => `${who} steals a part from the garage.`,
  } satisfies Record<Of<'parts'>['do'], Work>,
  noParts: (who: string) => `The garage has no part for ${who} to take.`,
  wrecked: (who: string) => `${who} finds no part left to tear off, and wrecks the bus for good.`,
  because: {
    follow: () => 'after the day’s shadowing',
    seduce: (by) => `after ${by}’s charms`,
    joke: (by) => `after ${by}’s joke`,
    photos: (by) => `after ${by}’s photos`,
  } satisfies Record<Of<'trust'>['cause'], (by: string) => string>,
  trust: (who: string, from: number, to: number, because: string) =>
    `${who}’s trust ${from === to ? `stays at ${to}` : `${to > from ? 'rises' : 'falls'} from ${from} to ${to}`} ${because}.`,
  rescued: (who: string, by: string) => `${who} is caught in a trap, and pulled out by ${by}.`,
  unhurt: (who: string) => `${who} walks through a trap without noticing it, as only the Athlete can.`,
  deaths: {
    snap: (who, by) => `${who} dies, neck snapped by ${by}.`,
    trap: (who, by) => `${who} dies in a trap set by ${by}.`,
    'mass-trap': (who, by) => `${who} dies as the mass trap that ${by} hid in their room goes off.`,
    poison: (who, by) => `${who} dies of the poison that ${by} gave them yesterday.`,
    replaced: (who, by) => `${who} falls apart as ${by} makes a new clone.`,
    'cloner-died': (who, by) => `${who} falls apart as ${by} dies.`,
  } satisfies Record<Exclude<Death, 'closet'>, Pair>,
  diedVisiting: (who: string, by: string, host: string) =>
    `${who} dies visiting ${host}, as the mass trap that ${by} hid there goes off.`,
  crumbles: 'But it is only a clone, and falls apart at the door.',
  onlyClone: 'It was only a clone.',
  cloned: (who: string, by: string) => `${by} puts a clone in ${who}’s place, and the death goes unannounced.`,
  noBody: (who: string) => `${who} finds nobody to clone.`,
  votedIn: (who: string, weight: number, all: number) =>
    `${who} is voted into the closet, by a weight of ${weight} out of ${all}.`,
  distrusted: (who: string, because: string) => `${who} has no trust left ${because}, and is locked in the closet.`,
  lost: (who: string, action: string) => `The closet costs ${who} an action for good: ${action}.`,
  swapped: (who: string) => `${who} is let out of the closet to make room.`,
  told: (who: string, finding: string) => `${who} is told: “${finding}”`,

  answered: (answer: string, voters: string) => `${answer}: ${voters}.`,
  noVote: 'The closet is empty, so there is nobody to let out, and no vote.',
  drawn: 'Neither answer is ahead, so lots are drawn.',
  weighed: {
    lock: (who: string, weight: number, voters: string) => `A weight of ${weight} to lock ${who} up: ${voters}.`,
    release: (who: string, weight: number, voters: string) => `A weight of ${weight} to let ${who} out: ${voters}.`,
  },
  selfVotes: (names: string) => `No ballot, which counts as one against oneself: ${names}.`,
  expelledBallot: (who: string, by: string) => `${who}’s vote weighs nothing: ${by} has expelled them.`,
  cloneBallot: (who: string, by: string) => `${who}’s vote weighs nothing: it is a clone, run by ${by}.`,
  borrowed: (who: string, lender: string) => `${who} votes with ${lender}’s trust as well.`,

  chart: 'Trust and bus parts',
  key: 'The thicker a ribbon, the more trust. Bars: the closet. A cross: death. Dashes: a clone.',
};
