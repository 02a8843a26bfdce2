/** Each action as the words that follow "means to". The menu's names for them don't fit into a sentence. */
import type { Ability, ActionName } from '../../../../../engine/cabin';
import { counted } from '../../plural';

/** The rest of a declaration, already in words. */
export interface Details {
  /** The new target of a `redirect`: the one who redirects, the one who is redirected, or someone else by name. */
  to: 'actor' | 'target' | { name: string };
  flatters: boolean;
  /** Null where the sentence is about someone who wasn't told it. */
  timer: number | null;
  prefer: string;
}
export type Aims = Partial<Record<ActionName, (on: string, details: Details) => string>>;

/** With no target named. */
export const deeds: Record<Ability, string> = {
  follow: 'follow someone',
  guard: 'guard someone',
  scavenge: 'fetch a part from the junkyard',
  install: 'fit a part to the bus',
  'guard-bus': 'guard the bus',
  'guard-garage': 'guard the garage',
  check: 'find out where someone goes',
  listen: 'hear out someone in the closet',
  rescue: 'pull someone out of a trap',
  lure: 'lure someone into the forest',
  snap: 'snap someone’s neck',
  rummage: 'go through someone’s rubbish',
  clone: 'clone someone who was killed',
  probe: 'find out what someone is planning',
  'watch-room': 'keep a lens on someone’s room',
  'watch-bus': 'keep a lens on the bus',
  'watch-garage': 'keep a lens on the garage',
  dreamcatcher: 'hang a dreamcatcher',
  sabotage: 'sabotage the bus',
  steal: 'steal a part from the garage',
  trap: 'set a trap',
  'mass-trap': 'hide a mass trap',
  poison: 'poison someone',
  expel: 'expel someone',
  scare: 'tell a scary story',
  recall: 'recall any sign of a trap',
  seduce: 'charm someone',
  redirect: 'change the target of someone’s night action',
  borrow: 'borrow someone’s trust',
  fortify: 'fortify a room',
  joke: 'tell a joke',
  overhear: 'overhear what someone did yesterday',
  photos: 'show photos of someone',
  runes: 'draw runes in the garage',
  amulet: 'leave an amulet on the bus',
  imitate: 'play someone else’s role',
};

/** With the target, for the actions that name one. */
export const aims = {
  follow: (on) => `follow ${on}`,
  guard: (on) => `guard ${on}`,
  check: (on) => `find out where ${on} goes`,
  rescue: (on) => `pull ${on} out of any trap`,
  lure: (on) => `lure ${on} into the forest`,
  snap: (on) => `snap ${on}’s neck`,
  clone: (_, { prefer }) => `clone whoever is killed that day${prefer && `, preferring ${prefer}`}`,
  probe: (on) => `find out what ${on} is planning`,
  'watch-room': (on) => `keep a lens on ${on}’s room`,
  dreamcatcher: (on) => `hang a dreamcatcher over ${on}’s bed`,
  trap: (on) => `set a trap for ${on}`,
  'mass-trap': (on, { timer }) =>
    `hide a mass trap in ${on}’s room${timer ? `, timed to go off in ${counted(timer, 'day')}` : ''}`,
  poison: (on) => `poison ${on}`,
  expel: (on) => `expel ${on} from today’s votes`,
  scare: (on) => `scare ${on} witless`,
  seduce: (on) => `charm ${on} out of a good name`,
  redirect: (on, { to }) =>
    to === 'actor'
      ? `become the target of ${on}’s night action`
      : to === 'target'
        ? `make ${on}’s night action rebound on its doer`
        : `turn ${on}’s night action on ${to.name}`,
  borrow: (on) => `borrow ${on}’s trust`,
  fortify: (on) => `fortify ${on}’s room`,
  joke: (on) => `tell a joke that makes ${on} shine`,
  photos: (on, { flatters }) => `show ${flatters ? 'flattering' : 'damning'} photos of ${on}`,
} satisfies Aims;

/** Aimed at oneself, by choice or after a `redirect`, which only a night action can be. */
export const ownAims = {
  expel: () => 'expel themselves from today’s votes',
  scare: () => 'scare themselves witless',
  seduce: () => 'charm their own reflection',
  redirect: () => 'turn their own night action aside',
  borrow: () => 'borrow their own trust',
  fortify: () => 'fortify their own room',
  joke: () => 'tell a joke about themselves',
  photos: (_, { flatters }) => `show ${flatters ? 'flattering' : 'damning'} photos of themselves`,
} satisfies Aims;
