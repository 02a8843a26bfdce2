/** Reads a deck's own cards, and fills in what may be left out: ids, a portrait, a loner's team, and whom the Mafia know. */
import * as v from 'valibot';
import { AbilitySchema, CARD_LIMITS, IdSchema, OwnCardSchema } from '../../../../engine/mafia/card';
import { PORTRAITS, RESERVED_IDS, type Ability, type OwnCard, type Portrait } from '../../../../engine/mafia/card';
import { MAX_OWN_CARDS } from '../../../../engine/mafia/deck';
import { fieldsAt, isGiven, itemsAt, valueAt, valuesAt, WrongValue, type Spot } from '../../../setup-files/values';
import type { Cause } from './format';
import { abilityIdFrom, idFrom } from './ids';

const DEFAULT_PORTRAIT: Portrait = 'stranger';

export function fail(spot: Spot, cause: Cause): never {
  throw new WrongValue(cause, spot);
}

const fieldsOf = <K extends string>({ entries }: { entries: Record<K, unknown> }) => Object.keys(entries) as K[];

/** An id in any letter case, and with spaces or underscores for its hyphens. */
export const asId = (typed: string) =>
  typed
    .trim()
    .toLowerCase()
    .replace(/[\s_\u2010-\u2015]/g, '-');

type MakeId = typeof idFrom;

function idAt(spot: Spot, makeId: MakeId): string | undefined {
  if (!isGiven(spot)) return undefined;
  const id = asId(valueAt(spot, IdSchema));
  if (RESERVED_IDS.includes(id)) fail(spot, { is: 'reserved-id', near: makeId(id, []) });
  return v.is(IdSchema, id) ? id : fail(spot, { is: 'bad-id', near: makeId(id, []) });
}

/** Gives each item its id, or makes one that differs from those given anywhere in the list. */
function idMaker(given: (string | undefined)[], makeId: MakeId) {
  const taken = new Set(given.filter((id) => id !== undefined));
  return (at: number, name: string) => {
    const id = given[at] ?? makeId(name, taken);
    taken.add(id);
    return id;
  };
}

function abilitiesAt(list: Spot): Ability[] {
  const { id: _, ...schemas } = AbilitySchema.entries;
  const items = itemsAt(list, CARD_LIMITS.abilities).map((item) => fieldsAt(item, fieldsOf(AbilitySchema)));
  const given = items.map(({ id }) => idAt(id, abilityIdFrom));
  const idOf = idMaker(given, abilityIdFrom);
  return items.map((spots, at) => {
    const ability = valuesAt(spots, schemas);
    return { id: idOf(at, ability.name ?? ability.effects.join(' ')), ...ability };
  });
}

export interface ReadCard {
  card: OwnCard;
  spot: Spot;
  /** False if the id was made from the name. */
  hasId: boolean;
}

export function cardsAt(list: Spot): ReadCard[] {
  const { id: _, abilities: __, portrait, team, ...schemas } = OwnCardSchema.entries;
  const items = itemsAt(list, MAX_OWN_CARDS).map((spot) => ({ spot, spots: fieldsAt(spot, fieldsOf(OwnCardSchema)) }));
  const given = items.map(({ spots }) => idAt(spots.id, idFrom));
  const idOf = idMaker(given, idFrom);
  return items.map(({ spot, spots }, at) => {
    const fields = valuesAt(spots, schemas);
    const id = idOf(at, fields.name);
    const card: OwnCard = {
      id,
      ...fields,
      portrait:
        valueAt(spots.portrait, v.optional(portrait)) ?? PORTRAITS.find((one) => one === id) ?? DEFAULT_PORTRAIT,
      team: fields.goal && !isGiven(spots.team) ? 'alone' : valueAt(spots.team, team),
      abilities: abilitiesAt(spots.abilities),
    };
    if (card.team === 'mafia') card.knows ??= 'mafia';
    return { card, spot, hasId: given[at] !== undefined };
  });
}
