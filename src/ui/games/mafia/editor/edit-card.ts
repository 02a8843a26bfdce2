/** The changes that the editor makes to a card. Each gives a card with no fault. */
import { abilitiesOf, CARD_LIMITS, firstNightOf, has } from '../../../../engine/mafia/card';
import type { Ability, Card, Effect, OwnCard, Team } from '../../../../engine/mafia/card';
import { SHIPPED_CARDS } from '../../../../engine/mafia/cards';
import { cardFaults } from '../../../../engine/mafia/faults';
import { same } from '../../../../room/wire/same';
import { cleanLine, lookAlike } from '../../../../room/wire/text';
import { abilityIdFrom } from '../deck/ids';

/** The id of a card that is in no deck. A deck gives it one of its own. */
export const LOOSE_ID = 'card';
export const BLANK_CARD: OwnCard = { id: LOOSE_ID, name: '', portrait: 'stranger', team: 'town' };

/** The attack that the Mafia agree on, as the cards that ship have it. */
const MAFIA_KILL = SHIPPED_CARDS.flatMap(abilitiesOf)
  .filter(({ joint }) => joint)
  .slice(0, 1);

/** Leaves out the fields that are unset or have these values, so that cards which play alike are equal as data. */
function without<T extends object>(value: T, defaults: Partial<T>): T {
  const fields = Object.entries(value) as [keyof T, unknown][];
  return Object.fromEntries(fields.filter(([key, field]) => field !== undefined && !same(field, defaults[key]))) as T;
}

export const canBeJoint = ({ effects }: Ability) => same(effects, ['attack']);

function repairedAbility(ability: Ability, { knows = 'nobody' }: Card): Ability {
  const { target, untilNight } = ability;
  const lastNight = untilNight && Math.max(untilNight, firstNightOf(ability));
  const needsPartners = target === 'partners' || target === 'strangers';
  const namesNobody = (needsPartners && knows === 'nobody') || (target === 'self' && has(ability, 'swap'));
  return without<Ability>(
    {
      ...ability,
      as: has(ability, 'disguise') ? ability.as : undefined,
      joint: canBeJoint(ability) && ability.joint,
      target: namesNobody ? 'others' : target,
      untilNight: lastNight && lastNight <= CARD_LIMITS.night ? lastNight : undefined,
    },
    { name: '', target: 'others', noRepeat: false, joint: false, nights: 'all', fromNight: 1 },
  );
}

/** Sets some fields, and drops or mends those that no longer fit. */
export function withFields(before: OwnCard, fields: Partial<OwnCard>): OwnCard {
  const card = { ...before, ...fields };
  return without<OwnCard>(
    {
      ...card,
      goal: card.team === 'alone' ? (card.goal ?? 'survive') : undefined,
      abilities: abilitiesOf(card).map((ability) => repairedAbility(ability, card)),
    },
    { text: '', abilities: [], showsAs: card.team, ballotWeight: 1, knows: 'nobody', survives: 0 },
  );
}

/** A card that joins the Mafia knows them and takes part in their attack, until it leaves them. */
export function withTeam(card: OwnCard, team: Team): OwnCard {
  if (team === card.team) return card;
  const abilities = [...abilitiesOf(card)];
  if (team === 'mafia') {
    const lacksKill =
      abilities.length < CARD_LIMITS.abilities &&
      !abilities.some((ability) => has(ability, 'attack') || MAFIA_KILL.some(({ id }) => id === ability.id));
    return withFields(card, { team, knows: 'mafia', abilities: lacksKill ? [...MAFIA_KILL, ...abilities] : abilities });
  }
  if (card.team !== 'mafia') return withFields(card, { team });
  return withFields(card, {
    team,
    knows: card.knows === 'mafia' ? 'nobody' : card.knows,
    abilities: abilities.filter((ability) => !same([ability], MAFIA_KILL)),
  });
}

/** Puts an ability at a place in the list, with another id if its own is taken. A full card stays as it is. */
export function insertAbility(card: OwnCard, at: number, ability: Ability): OwnCard {
  const abilities = abilitiesOf(card);
  if (abilities.length >= CARD_LIMITS.abilities) return card;
  const id = abilityIdFrom(
    ability.id,
    abilities.map(({ id }) => id),
  );
  return withFields(card, { abilities: abilities.toSpliced(at, 0, { ...ability, id }) });
}

export const addAbility = (card: OwnCard, effect: Effect) =>
  insertAbility(card, abilitiesOf(card).length, { id: effect, effects: [effect] });

export const removeAbility = (card: OwnCard, at: number) =>
  withFields(card, { abilities: abilitiesOf(card).toSpliced(at, 1) });

export function changeAbility(card: OwnCard, at: number, fields: Partial<Ability>): OwnCard {
  const ability = card.abilities?.[at];
  if (!ability) return card;
  // A move is declared by its ability's id, and a `kill` that now protects would mislead whoever reads a game file.
  const id = fields.effects && fields.effects[0] !== ability.effects[0] ? fields.effects[0] : undefined;
  return insertAbility(removeAbility(card, at), at, { ...ability, ...fields, id: id ?? ability.id });
}

/** Whether one ability may have all of these effects. */
export const goTogether = (effects: Effect[]) =>
  effects.length <= CARD_LIMITS.effects &&
  cardFaults({ ...BLANK_CARD, abilities: [{ id: 'ability', effects }] }).length === 0;

/** An ability's effects with another main one. The others stay if they go with it. */
export const withMainEffect = ({ effects }: Ability, main: Effect): Effect[] =>
  effects.slice(1).reduce((kept, effect) => (goTogether([...kept, effect]) ? [...kept, effect] : kept), [main]);

export const isTaken = (name: string, taken: readonly string[]) => taken.some((other) => lookAlike(other, name));

/** A copy to change, under the first free name of "Doctor 2", "Doctor 3" and so on. */
export function copyOf(card: Card, name: string, taken: readonly string[]): OwnCard {
  const stem = name.replace(/ \d+$/, '').slice(0, CARD_LIMITS.nameLength - 3);
  let copy = 2;
  while (isTaken(`${stem} ${copy}`, taken)) copy++;
  return withFields({ ...card, id: LOOSE_ID, name: cleanLine(`${stem} ${copy}`) }, {});
}

/** A deck's file can't hold the replacement character, which stands for a letter that was lost. */
const cleaned = (typed: string) => cleanLine(typed.replaceAll('\ufffd', ''));

/** The card as it is saved, with what was typed cleaned up. */
export const finished = (card: OwnCard): OwnCard =>
  withFields(card, {
    name: cleaned(card.name),
    text: cleaned(card.text ?? ''),
    abilities: abilitiesOf(card).map((ability) => ({ ...ability, name: cleaned(ability.name ?? '') })),
  });

/** Whether two cards differ at most in their ids. */
export const isSameCard = (one: Card, other: Card) => same({ ...one, id: '' }, { ...other, id: '' });
