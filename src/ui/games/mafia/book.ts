/** The rule book's chapters, with only the rules that a table's deck can bring into play. */
import type { Effect } from '../../../engine/mafia/card';
import type { HouseRules } from '../../../engine/mafia/deck';
import type { DeckFacts } from '../../locales/en/games/mafia/book';
import { listOf } from '../../locales/format';
import { book } from './words';

export interface Chapter {
  title: string;
  rules: string[];
}

const chapter = (title: string, rules: (string | false)[]): Chapter => ({
  title,
  rules: rules.filter((rule): rule is string => Boolean(rule)),
});

/** What a player does and is told, and then how the night's actions are resolved. */
function night(rules: HouseRules, facts: DeckFacts): Chapter[] {
  const t = book.night;
  const has = (...effects: Effect[]) => effects.some((effect) => facts.effects.has(effect));
  const kinds = (['swap', 'block', 'redirect'] as const).filter((kind) => has(kind)).map((kind) => t.kinds[kind]);
  const [isMoved, isWatched] = [has('swap', 'redirect'), has('learn-visit', 'learn-visitors')];
  const playing = chapter(t.title, [
    t.first(rules),
    t.choice,
    (facts.hasChoice || facts.hasUses) && t.suits,
    isMoved && t.pairs,
    facts.hasUses && t.uses,
    has('attack') && t.dawn(rules),
  ]);
  const resolving = chapter(t.order, [
    facts.hasJoint && t.joint,
    kinds.length > 0 && `${t.alterations(listOf(kinds))} ${t.loop(kinds)}`,
    has('block') && t.blocked,
    isMoved && t.moved,
    has('protect') && t.protect,
    has('guard') && t.guard,
    has('disguise') && t.disguise,
    has('attack') && t.dying,
    facts.hasArmour && t.armour,
    isWatched && (isMoved ? `${t.visits} ${t.twoVisits}` : t.visits),
  ]);
  return resolving.rules.length > 0 ? [playing, resolving] : [playing];
}

function day(rules: HouseRules, facts: DeckFacts): Chapter {
  const t = book.day;
  const weights = facts.hasWeights && t.weights(rules);
  return chapter(t.title, [t.vote, t.tie(rules), t.ballots(rules), weights, rules.lastWords === true && t.lastWords]);
}

/** In the order in which the engine tries them. */
function end(facts: DeckFacts): Chapter {
  const t = book.end;
  const { 'be-exiled': exiles, 'be-last': killers, survive: survivors } = facts.loners;
  return chapter(t.title, [
    Boolean(exiles || killers) && t.order,
    exiles && t.exiled(exiles),
    killers && t.last(killers),
    facts.hasRivalKillers && t.rivals,
    t.town(facts),
    facts.hasMafia && t.mafia(facts),
    t.draw,
    survivors && t.survive(survivors),
  ]);
}

export const chaptersOf = (rules: HouseRules, facts: DeckFacts): Chapter[] => [
  ...night(rules, facts),
  day(rules, facts),
  end(facts),
];
