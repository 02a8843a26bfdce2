import type { Effect, FINDINGS, Team } from '../../../../../engine/mafia/card';

type Finding = (typeof FINDINGS)[number];
/** Those whom a card knows, or with whom it agrees on an attack: the Mafia, or the holders of the same card. */
export type Circle = 'mafia' | 'same-card';
/** Whom an ability may name, with the card's partners spelled out. */
export type Whom = 'others' | 'anyone' | 'self' | `${'strangers' | 'partners'}:${Circle}`;
/** The nights of an ability: every one from `first` to `last`, or every second one. `last` is null if they go on. */
export interface Schedule {
  first: number;
  last: number | null;
  parity: 'odd' | 'even' | null;
}

/** How an ability's effects fall on whoever is named. */
interface Clauses extends Record<'attack' | 'protect' | 'guard' | 'block' | 'redirect', string> {
  disguise: (team: Team) => string;
  /** Each is an object of `learn`. */
  findings: Record<Finding, string>;
}

const AS: Record<Team, string> = { town: 'town', mafia: 'Mafia', alone: 'a loner' };
const times = (count: number) => ['once', 'twice'][count - 1] ?? `${count} times`;

const onOther: Clauses = {
  attack: 'you attack them',
  protect: 'no attack kills them that night',
  guard: 'you take one attack in their place, if they are unprotected',
  block: 'their action doesn’t happen',
  redirect: 'their action turns on a second player of your choice',
  disguise: (team) => `a team check that night shows them as ${AS[team]}`,
  findings: {
    'learn-team': 'their team',
    'learn-role': 'their role',
    'learn-visit': 'whom they visited',
    'learn-visitors': 'who else visited them',
  },
};

const onSelf: Clauses = {
  attack: 'you attack yourself',
  protect: 'no attack kills you that night',
  guard: 'you guard yourself',
  block: 'you block yourself',
  redirect: 'you redirect yourself to a second player',
  disguise: (team) => `a team check that night shows you as ${AS[team]}`,
  findings: {
    'learn-team': 'what a team check shows of you',
    'learn-role': 'your own role',
    'learn-visit': 'where your own visit ended up',
    'learn-visitors': 'who visited you',
  },
};

/** The pieces from which `cards/wording.ts` builds any card's rules. They speak to the card's holder. */
export const ruleText = {
  /** For the abilities that ship, by id. */
  verbs: {
    inspect: 'Inspect',
    protect: 'Heal',
    guard: 'Guard',
    block: 'Distract',
    jail: 'Jail',
    swap: 'Swap',
    track: 'Track',
    watch: 'Watch',
    shoot: 'Shoot',
    kill: 'Kill',
    search: 'Search',
    frame: 'Frame',
    redirect: 'Redirect',
    stab: 'Stab',
  } as Record<string, string>,
  /** For any other ability without a name. */
  effects: {
    attack: 'attack',
    protect: 'protect',
    guard: 'guard',
    block: 'block',
    redirect: 'redirect',
    swap: 'swap',
    disguise: 'disguise',
    'learn-team': 'check team',
    'learn-role': 'check role',
    'learn-visit': 'track',
    'learn-visitors': 'watch',
  } satisfies Record<Effect, string>,
  suspect: 'Suspect',
  suspectText: 'Name someone you suspect. It is only a guess, and does nothing.',

  when({ first, last, parity }: Schedule): string {
    if (first === last) return `On night ${first} only,`;
    const nights = parity ? `${parity} nights` : 'nights';
    if (last !== null) return `On ${nights} ${first} to ${last},`;
    if (!parity) return first > 1 ? `From night ${first} on,` : 'At night,';
    return `On ${nights}${first > 2 ? ` from night ${first}` : ''},`;
  },
  nameOne: {
    others: 'name another player',
    anyone: 'name anyone, even yourself',
    self: 'name yourself',
    'strangers:mafia': 'name someone else outside the Mafia',
    'strangers:same-card': 'name a player who doesn’t hold this card',
    'partners:mafia': 'name someone else in the Mafia',
    'partners:same-card': 'name another holder of this card',
  } satisfies Record<Whom, string>,
  nameTwo: {
    others: 'name two other players',
    anyone: 'name any two players, even yourself',
    self: 'name yourself',
    'strangers:mafia': 'name two others outside the Mafia',
    'strangers:same-card': 'name two players who don’t hold this card',
    'partners:mafia': 'name two others in the Mafia',
    'partners:same-card': 'name two other holders of this card',
  } satisfies Record<Whom, string>,
  onOther,
  onSelf,
  swap: 'whatever is aimed at one lands on the other',
  joint: {
    mafia: 'the Mafia attack whoever most of them name',
    'same-card': 'this card’s holders attack whoever most of them name',
  } satisfies Record<Circle, string>,
  learn: ((findings) => `you learn ${findings}`) as (findings: string, first: Finding) => string,
  /** Runs an ability's clauses, one or more, into a sentence. */
  join: (clauses: string[]) =>
    clauses.length > 1 ? `${clauses.slice(0, -1).join(', ')}, and ${clauses.at(-1)}` : clauses.join(),
  idleOnSelf: 'To guard, block or redirect yourself helps only if your action is moved to someone else.',
  noRepeat: {
    one: 'Never the same player two nights running.',
    first: 'Never the same first player two nights running.',
    two: 'Never either of them two nights running.',
    self: 'Never two nights running.',
  },
  uses: (count: number) => `Only ${times(count)} a game.`,

  nothing: 'You have no action at night. By day you have your wits and your vote.',
  noAction: 'You have no action at night.',
  oneANight: 'You use only one ability a night.',
  knows: {
    mafia: 'You know the Mafia, and share notes with them.',
    'same-card': 'The holders of this card know each other, and share notes.',
  } satisfies Record<Circle, string>,
  spies: 'You know the Mafia, but they don’t know you, and you don’t see their notes.',
  cutOff: 'You aren’t told who else is in the Mafia, and don’t see their notes.',
  showsAs: (team: Team) => `A team check shows you as ${AS[team]}.`,
  ballotWeight: (weight: number) =>
    weight === 0 ? 'You vote, but your ballot counts for nothing.' : `Your ballot counts as ${weight}.`,
  survives: (count: number) => `You outlive the first ${count === 1 ? 'attack' : `${count} attacks`} on you.`,
};
