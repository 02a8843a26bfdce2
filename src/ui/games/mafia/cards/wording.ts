/**
 * A card in words. Its rule text is made from the fields that the engine reads, so the two can't disagree.
 * `nightwood` commands run this in Node. Names come back bare: put them through `isolated` inside a sentence.
 */
import { abilitiesOf, ballotWeightOf, disguiseOf, effectsOf, factionOf } from '../../../../engine/mafia/card';
import { FINDINGS, firstNightOf, has, isNightOf, showsAs, SUSPECT } from '../../../../engine/mafia/card';
import type { Ability, Card, Team } from '../../../../engine/mafia/card';
import { isShipped, SHIPPED_CARDS } from '../../../../engine/mafia/cards';
import { cardIn, type Setup } from '../../../../engine/mafia/deck';
import { cleanLine } from '../../../../room/wire/text';
import type { Schedule, Whom } from '../../../locales/en/games/mafia/rule-text';
import { isolated, listOf } from '../../../locales/format';
import { cards, ruleText as t } from '../words';

const shippedWords = ({ id, name }: Card) => (name === undefined && isShipped(id) ? cards.shipped[id] : undefined);

/** A table's own words may come from any device, so they are cleaned. A name with nothing to see gives way to the id. */
export const cardName = (card: Card): string => shippedWords(card)?.name ?? (cleanLine(card.name ?? '') || card.id);

/** Its line of colour, or an empty string. */
export const cardText = (card: Card): string => shippedWords(card)?.text ?? cleanLine(card.text ?? '');

/** An id that the setup doesn't have, as in a forged claim, is shown as it is. */
export function roleName(setup: Pick<Setup, 'deck'>, id: string): string {
  const card = cardIn(setup, id);
  return card ? cardName(card) : id;
}

export const teamName = (team: Team): string => cards.teams[team];

/** What follows "How to win:". Given the cards that are `dealt`, it leaves out the foes that this table doesn't have. */
export function goalText(card: Card, dealt?: readonly Card[]): string {
  if (card.team === 'alone') return card.goal ? cards.goals[card.goal] : '';
  const hasKillers = dealt?.some(({ goal }) => goal === 'be-last') ?? true;
  if (card.team === 'mafia') return cards.mafiaGoal(hasKillers);
  return cards.townGoal(!hasKillers || (dealt?.some(({ team }) => team === 'mafia') ?? true), hasKillers);
}

/** `suspect` is on no card, so `abilityOf` finds nothing for it. Both forms are taken. */
type Action = Ability | typeof SUSPECT | undefined;

const doesTheSame = (one: Ability, other: Ability) =>
  effectsOf(one).join() === effectsOf(other).join() && disguiseOf(one) === disguiseOf(other);

export function abilityName(ability: Action): string {
  if (!ability || ability === SUSPECT) return t.suspect;
  const own = cleanLine(ability.name ?? '');
  if (own) return own;
  const isUsual = SHIPPED_CARDS.flatMap(abilitiesOf).some((one) => one.id === ability.id && doesTheSame(one, ability));
  const name = (isUsual && t.verbs[ability.id]) || listOf(effectsOf(ability).map((effect) => t.effects[effect]));
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** The first and the last night on which it can in fact be used. */
function scheduleOf(ability: Ability): Schedule {
  const { nights = 'all', untilNight } = ability;
  const first = firstNightOf(ability);
  const last = untilNight === undefined ? null : untilNight - (isNightOf(ability, untilNight) ? 0 : 1);
  return { first, last, parity: nights === 'all' ? null : nights };
}

function whomOf({ target = 'others' }: Ability, { knows = 'nobody' }: Card): Whom {
  if (target !== 'strangers' && target !== 'partners') return target;
  // To a card that knows nobody, everyone else is a stranger.
  return knows === 'nobody' ? 'others' : `${target}:${knows}`;
}

function clausesOf(ability: Ability, card: Card): string[] {
  if (has(ability, 'swap')) return [t.swap];
  if (ability.joint) return [t.joint[card.team === 'mafia' ? 'mafia' : 'same-card']];
  const words = ability.target === 'self' ? t.onSelf : t.onOther;
  const deeds = (['block', 'redirect', 'attack', 'protect', 'guard'] as const).filter((one) => has(ability, one));
  const findings = FINDINGS.filter((finding) => has(ability, finding));
  const [first] = findings;
  return [
    ...deeds.map((effect) => words[effect]),
    ...(has(ability, 'disguise') ? [words.disguise(disguiseOf(ability))] : []),
    ...(first ? [t.learn(listOf(findings.map((finding) => words.findings[finding])), first)] : []),
  ];
}

/** When it can be used, whom it names, what it does and how often, without its name. */
export function abilityText(ability: Action, card: Card): string {
  if (!ability || ability === SUSPECT) return t.suspectText;
  const [isSwap, isOnSelf] = [has(ability, 'swap'), ability.target === 'self'];
  const schedule = scheduleOf(ability);
  const outcome = t.join(clausesOf(ability, card));
  const repeated = isSwap ? 'two' : isOnSelf ? 'self' : has(ability, 'redirect') ? 'first' : 'one';
  const isIdle = isOnSelf && (has(ability, 'guard') || has(ability, 'block') || has(ability, 'redirect'));
  const canRepeat = !schedule.parity && schedule.first !== schedule.last && ability.uses !== 1;
  return [
    `${t.when(schedule)} ${(isSwap ? t.nameTwo : t.nameOne)[whomOf(ability, card)]}: ${outcome}.`,
    isIdle && t.idleOnSelf,
    ability.noRepeat && canRepeat && t.noRepeat[repeated],
    ability.uses !== undefined && t.uses(ability.uses),
  ]
    .filter(Boolean)
    .join(' ');
}

/** What always holds for the card's holder. */
function traitsOf(card: Card): string[] {
  const { team, knows = 'nobody', survives = 0 } = card;
  const weight = ballotWeightOf(card);
  return [
    knows !== 'nobody' && (factionOf(card) ? t.knows[knows] : t.spies),
    team === 'mafia' && knows !== 'mafia' && t.cutOff,
    showsAs(card) !== team && t.showsAs(showsAs(card)),
    weight !== 1 && t.ballotWeight(weight),
    survives > 0 && t.survives(survives),
  ].filter((line) => line !== false);
}

export interface RuleLine {
  /** Set on the line of an ability. */
  name?: string;
  text: string;
}

/** The abilities, then the traits. There is always a line. */
export function ruleLinesOf(card: Card): RuleLine[] {
  const abilities = abilitiesOf(card).map((one) => ({ name: abilityName(one), text: abilityText(one, card) }));
  const traits = traitsOf(card).map((text) => ({ text }));
  if (abilities.length === 0) return [{ text: traits.length > 0 ? t.noAction : t.nothing }, ...traits];
  return [...abilities, ...(abilities.length > 1 ? [{ text: t.oneANight }] : []), ...traits];
}

export const rulesOf = (card: Card): string[] =>
  ruleLinesOf(card).map(({ name, text }) => (name ? `${isolated(name)}. ${text}` : text));
