/** What the deck on the table means for play. It is worked out from the cards' data, and never from their ids. */
import { abilitiesOf, ballotWeightOf, disguiseOf, has, isNightOf, isThreat, showsAs } from '../../engine/mafia/card';
import type { Ability, Card, Effect } from '../../engine/mafia/card';
import { pilesFor, type Setup } from '../../engine/mafia/deck';

/** One card of the deck, as a bot sizes it up. */
export interface Role {
  card: Card;
  count: number;
  isThreat: boolean;
  /** It is no threat, but shows as Mafia. */
  looksGuilty: boolean;
  /** It is a threat, but doesn't show as Mafia. */
  looksClean: boolean;
  wantsExile: boolean;
  /** It can find out who is Mafia. */
  checks: boolean;
  /** It can see who visits whom. */
  watches: boolean;
  /** It can keep another's attack from going where it was meant to. */
  stops: boolean;
  /** It can keep an attack on another from killing them. */
  protects: boolean;
  /** How much its abilities matter, where one that checks others has 3. */
  power: number;
  /** How much more than a plain card the town loses with it. */
  worth: number;
}

export interface DeckFacts {
  players: number;
  roles: Map<string, Role>;
  /** The first night on which anyone acts. */
  firstNight: number;
  /** How many cards of each kind are dealt. */
  threats: number;
  mafia: number;
  looksGuilty: number;
  looksClean: number;
  wantsExile: number;
  /** These count only cards that are no threat. */
  checkers: number;
  watchers: number;
  protectors: number;
  /** Those outside the Mafia who can attack. */
  otherKillers: number;
  /** Those who can make another show as Mafia, and as something else. */
  framers: number;
  concealers: number;
  /** The chance that an action lands on someone other than it named. */
  drift: number;
  /** Whether a card that shows as playing alone is more likely a threat than not. */
  areLonersThreats: boolean;
  /** The ids under which the Mafia's picks are joint attacks. */
  jointAttacks: string[];
}

const POWER: Record<Effect, number> = {
  'learn-team': 3,
  'learn-role': 3,
  protect: 2,
  attack: 1.5,
  block: 1.5,
  redirect: 1.5,
  'learn-visit': 1.5,
  'learn-visitors': 1.5,
  guard: 1,
  swap: 1,
  disguise: 0.2,
};

const reachesOthers = ({ target }: Ability) => target !== 'self';
const can = (card: Card, ...effects: Effect[]) =>
  abilitiesOf(card).some((ability) => reachesOthers(ability) && effects.some((effect) => has(ability, effect)));

function roleOf(card: Card, count: number): Role {
  const effects = abilitiesOf(card).flatMap((ability) => (reachesOthers(ability) ? ability.effects : []));
  const power = Math.max(0, ...effects.map((effect) => POWER[effect]));
  const knowsMafia = card.knows === 'mafia' && card.team !== 'mafia';
  const hasPartners = card.knows === 'same-card' && count > 1;
  return {
    card,
    count,
    isThreat: isThreat(card),
    looksGuilty: !isThreat(card) && showsAs(card) === 'mafia',
    looksClean: isThreat(card) && showsAs(card) !== 'mafia',
    wantsExile: card.goal === 'be-exiled',
    checks: knowsMafia || can(card, 'learn-team', 'learn-role'),
    watches: can(card, 'learn-visit', 'learn-visitors'),
    stops: can(card, 'block', 'redirect'),
    protects: can(card, 'protect', 'guard', 'swap'),
    power,
    worth: Math.max(power, knowsMafia ? 3 : 0, hasPartners ? 1 : 0, ballotWeightOf(card) - 1),
  };
}

function study(setup: Setup, players: number): DeckFacts {
  const roles = pilesFor(setup, players).map(({ card, count }) => roleOf(card, count));
  const count = (test: (role: Role) => boolean) => roles.reduce((sum, role) => sum + (test(role) ? role.count : 0), 0);
  const disguises = (card: Card, asMafia: boolean) =>
    abilitiesOf(card).some((ability) => has(ability, 'disguise') && (disguiseOf(ability) === 'mafia') === asMafia);
  const loners = (areThreats: boolean) =>
    count((role) => showsAs(role.card) === 'alone' && role.isThreat === areThreats);
  const moved = 2 * count(({ card }) => can(card, 'swap')) + count(({ card }) => can(card, 'redirect'));
  const mafiaAbilities = roles.flatMap(({ card }) => (card.team === 'mafia' ? abilitiesOf(card) : []));
  return {
    players,
    roles: new Map(roles.map((role) => [role.card.id, role])),
    firstNight: setup.firstNight === 'full' ? 1 : 2,
    threats: count((role) => role.isThreat),
    mafia: count(({ card }) => card.team === 'mafia'),
    looksGuilty: count((role) => role.looksGuilty),
    looksClean: count((role) => role.looksClean),
    wantsExile: count((role) => role.wantsExile),
    checkers: count((role) => !role.isThreat && role.checks),
    watchers: count((role) => !role.isThreat && role.watches),
    protectors: count((role) => !role.isThreat && role.protects),
    otherKillers: count(({ card }) => card.team !== 'mafia' && can(card, 'attack')),
    framers: count(({ card }) => disguises(card, true)),
    concealers: count(({ card }) => disguises(card, false)),
    drift: Math.min(0.5, moved / players),
    areLonersThreats: loners(true) > loners(false),
    // A pick doesn't say whose card it is, so an id that another card uses for something else is left out.
    jointAttacks: mafiaAbilities
      .map(({ id }) => id)
      .filter((id) => mafiaAbilities.every((ability) => ability.id !== id || ability.joint)),
  };
}

/** Studying a deck takes longer than a thought does. The answer depends on nothing but the arguments. */
const studied = new WeakMap<Setup, DeckFacts>();
const named = new Map<string, DeckFacts>();

export function factsOf(setup: Setup, players: number): DeckFacts {
  const known = studied.get(setup);
  if (known?.players === players) return known;
  const key = typeof setup.deck === 'string' ? `${setup.deck} ${players} ${setup.firstNight}` : null;
  const facts = (key === null ? undefined : named.get(key)) ?? study(setup, players);
  if (key !== null) named.set(key, facts);
  studied.set(setup, facts);
  return facts;
}

/** The most players whom the holder of a role, or of any role, can have checked by the end of a night. */
export function mostChecks({ firstNight }: DeckFacts, role: Role | undefined, night: number): number {
  if (!role) return night - firstNight + 1;
  if (role.card.knows === 'mafia') return Infinity;
  let most = 0;
  for (const ability of abilitiesOf(role.card)) {
    if (!has(ability, 'learn-team') && !has(ability, 'learn-role')) continue;
    let nights = 0;
    for (let one = firstNight; one <= night; one++) if (isNightOf(ability, one)) nights++;
    most += Math.min(nights, ability.uses ?? nights);
  }
  return Math.min(most, night - firstNight + 1);
}

/** What the two results of a check are worth, as log-odds. One that can't be mistaken is worth `Infinity`. */
export interface CheckWeights {
  guilty: number;
  clean: number;
}

const share = (misleading: number, of: number) => Math.min(0.9, Math.max(0, misleading) / Math.max(1, of));

/** `left` counts the cards that mislead a check by themselves and are not yet accounted for. */
export function weighChecks(deck: DeckFacts, left: Pick<DeckFacts, 'looksGuilty' | 'looksClean'>): CheckWeights {
  const { players, threats, drift, framers, concealers } = deck;
  // The chances that a threat, and that anyone else, is found to be Mafia.
  let caught = 1 - share(left.looksClean + concealers / 2, threats);
  let framed = share(left.looksGuilty + framers, players - threats);
  const anyone = (caught * threats + framed * (players - threats)) / players;
  caught += drift * (anyone - caught);
  framed += drift * (anyone - framed);
  return { guilty: Math.max(0, Math.log(caught / framed)), clean: Math.max(0, Math.log((1 - framed) / (1 - caught))) };
}
