/** How bots play each role: what it is good for, when they use its actions, and what they make of its findings. */
import type { BaddieAction, CommonAction, DayAction, Finding, NightAction, NoticeOf, Role } from '../../engine/cabin';
import { tabulate } from '../../engine/cabin/facts';
import { ROLES } from '../../engine/cabin/names';
import type { Action } from '../../engine/core';
import { above } from '../ballot';
import { add, blankScores, scoreOf, seatsIn, type Scores, type Seats } from '../seats';
import { readFact, readIntent, readWatched, readWent, sawDeed, type Inquiry } from './findings';
import { aim, aimLow, offerOf, untargeted, worthOf, type Mind } from './mind';
import { crewOf } from './plans';

interface Profile {
  /** It can catch a baddie in the act, so its accusations are believed. */
  sleuth: boolean;
  /** Its own day action is worth more than work on the bus, so it volunteers only when nobody else has. */
  busy: boolean;
}

export const PROFILES: Record<Role, Profile> = {
  headman: { sleuth: true, busy: true },
  psychologist: { sleuth: true, busy: false },
  survivalist: { sleuth: false, busy: false },
  blonde: { sleuth: false, busy: true },
  athlete: { sleuth: false, busy: false },
  scrounger: { sleuth: true, busy: false },
  engineer: { sleuth: false, busy: false },
  actress: { sleuth: true, busy: false },
  paranoid: { sleuth: true, busy: true },
  photographer: { sleuth: true, busy: true },
  exorcist: { sleuth: false, busy: false },
  classmate: { sleuth: false, busy: false },
};

export const SLEUTHS = ROLES.filter((role) => PROFILES[role].sleuth);

/**
 * What a bot may want of its day, in the order in which it asks. A graduate would `strike` at a baddie, then
 * `investigate`. A baddie would `kill`, `hide` a death, or `meddle` in a way that passes for honest. Failing those, either would
 * `protect` someone, and after following a suspect there is the `lastResort`.
 */
const PURPOSES = ['strike', 'investigate', 'kill', 'hide', 'meddle', 'protect', 'lastResort'] as const;
type Purpose = (typeof PURPOSES)[number];

/** The action to declare, or null to pass it over. `among` is whom the purpose is aimed at. */
type Use = (mind: Mind, among: Seats) => Action | null;

/** A use for at least one purpose. */
type DayTactic = { [P in Purpose]: Record<P, Use> }[Purpose] & Partial<Record<Purpose, Use>>;

/** Those under more than this much suspicion who have promised no work. */
export const idleSuspects = ({ suspicion, plans, free }: Mind, limit: number) =>
  above(suspicion, limit) & free & ~crewOf(plans);

/** A bot with several actions that suit a purpose tries them in this order. */
const DAY_TACTICS: Record<Exclude<DayAction, CommonAction | BaddieAction>, DayTactic> = {
  snap: {
    strike: (mind, proven) => aim(mind, 'snap', mind.suspicion, proven),
    kill: (mind, victims) => aim(mind, 'snap', worthOf(mind), victims),
  },
  'watch-bus': { investigate: (mind) => (mind.yesterday?.sabotaged ? untargeted(mind, 'watch-bus') : null) },
  probe: { investigate: (mind, unknown) => aim(mind, 'probe', mind.suspicion, unknown) },
  check: { investigate: (mind, unknown) => aim(mind, 'check', mind.suspicion, unknown) },
  listen: { investigate: (mind) => untargeted(mind, 'listen') },
  rummage: { investigate: (mind) => (mind.now.board.day > 1 ? untargeted(mind, 'rummage') : null) },
  'watch-garage': { investigate: (mind) => (mind.now.board.garage > 0 ? untargeted(mind, 'watch-garage') : null) },
  lure: {
    strike: (mind) => aim(mind, 'lure', mind.suspicion, idleSuspects(mind, 1)),
    investigate: (mind) => aim(mind, 'lure', mind.suspicion, idleSuspects(mind, -0.1)),
    meddle: (mind, workers) => aim(mind, 'lure', mind.suspicion, workers),
  },
  clone: {
    // A clone hides the death, and gives the gang another voice. A second clone would destroy the first.
    hide: (mind, dying) =>
      dying !== 0 && mind.now.view.clone === null ? { do: 'clone', prefer: seatsIn(dying) } : null,
  },
  'watch-room': { protect: (mind, others) => aim(mind, 'watch-room', worthOf(mind), others) },
  rescue: { protect: (mind, others) => aim(mind, 'rescue', worthOf(mind), others) },
  dreamcatcher: {
    // Each face taken off the poltergeist's die makes it likelier to break a part, which suits only a baddie.
    lastResort: (mind, others) => (mind.gang === 0 ? null : aim(mind, 'dreamcatcher', worthOf(mind), others)),
  },
};

const TACTICS_FOR = tabulate(PURPOSES, (purpose) =>
  Object.entries(DAY_TACTICS).flatMap(([name, { [purpose]: use }]) => (use ? { name: name as DayAction, use } : [])),
);

/** The first of this seat's role actions that serves the purpose today. */
export function roleAction(mind: Mind, purpose: Purpose, among: Seats): Action | null {
  for (const { name, use } of TACTICS_FOR[purpose]) {
    const action = offerOf(mind, name) && use(mind, among);
    if (action) return action;
  }
  return null;
}

interface NightTactic {
  /** It hinders its target, so it is worth declaring again on a much worse enemy. */
  hostile?: true;
  /** `enmity` is how much this seat wishes each character ill, and `enemies` are those whom it would hinder. */
  use(mind: Mind, enmity: Scores, enemies: Seats): Action | null;
}

export const NIGHT_TACTICS: Record<NightAction, NightTactic> = {
  expel: { hostile: true, use: (mind, enmity, enemies) => aim(mind, 'expel', enmity, enemies) },
  seduce: { hostile: true, use: (mind, enmity, enemies) => aim(mind, 'seduce', enmity, enemies) },
  scare: {
    hostile: true,
    use: (mind, enmity, enemies) => aim(mind, 'scare', enmity, mind.gang === 0 ? idleSuspects(mind, 1) : enemies),
  },
  redirect: {
    hostile: true,
    // Whatever an enemy is up to, let it fall on their own head.
    use(mind, enmity, enemies) {
      const action = aim(mind, 'redirect', enmity, enemies);
      return action && { do: 'redirect', on: action.on, to: action.on };
    },
  },
  photos: {
    use(mind, enmity, enemies) {
      const damning = aim(mind, 'photos', enmity, enemies);
      if (damning) return { do: 'photos', on: damning.on, delta: -1 };
      const flattering = aimLow(mind, 'photos', enmity, mind.free);
      return flattering && { do: 'photos', on: flattering.on, delta: 1 };
    },
  },
  joke: { use: (mind, enmity, enemies) => aimLow(mind, 'joke', enmity, ~enemies) },
  fortify: {
    use: (mind, enmity) =>
      mind.gang === 0 ? aim(mind, 'fortify', worthOf(mind), mind.free) : aimLow(mind, 'fortify', enmity, mind.gang),
  },
  borrow: {
    use(mind, enmity) {
      const trusts = blankScores(enmity.length);
      // Where trust is hidden, whoever is least suspected has probably lost the least.
      mind.now.board.characters.forEach(({ trust }, seat) =>
        add(trusts, seat, trust ?? -scoreOf(mind.suspicion, seat)),
      );
      return aim(mind, 'borrow', trusts, mind.free);
    },
  },
  runes: { use: (mind) => (mind.gang === 0 && mind.now.board.garage > 0 ? untargeted(mind, 'runes') : null) },
  amulet: { use: (mind) => (mind.gang === 0 && mind.now.board.day > 1 ? untargeted(mind, 'amulet') : null) },
  overhear: { use: (mind) => untargeted(mind, 'overhear') },
  recall: { use: (mind) => untargeted(mind, 'recall') },
};

/** What a graduate concludes from each finding. */
export const READINGS: { [T in Finding['type']]: (finding: NoticeOf[T], inquiry: Inquiry) => void } = {
  went: readWent,
  intent: readIntent,
  watched: readWatched,
  fact: readFact,
  rummaged: sawDeed,
  overheard: sawDeed,
  // That a trap was set says nothing of who set it.
  trapped: () => {},
};
