/** A role as plain data. The rest of this folder interprets cards, and names none but the one that fills empty seats. */
import * as v from 'valibot';

export const TEAMS = ['town', 'mafia', 'alone'] as const;
export type Team = (typeof TEAMS)[number];

/** What a card that plays alone is after. */
export const GOALS = ['be-exiled', 'survive', 'be-last'] as const;
export type Goal = (typeof GOALS)[number];

export const FINDINGS = ['learn-team', 'learn-role', 'learn-visit', 'learn-visitors'] as const;
export const EFFECTS = ['attack', 'protect', 'guard', 'block', 'redirect', 'swap', 'disguise', ...FINDINGS] as const;
export type Effect = (typeof EFFECTS)[number];

/**
 * Whom an ability may name, among the living. `partners` are those whom the card knows, and `strangers` are the other
 * players. None goes by a hidden team, since the menu would then give it away.
 */
export const TARGETS = ['others', 'anyone', 'self', 'strangers', 'partners'] as const;
export type Target = (typeof TARGETS)[number];

export const NIGHTS = ['all', 'odd', 'even'] as const;
export const KNOWS = ['nobody', 'same-card', 'mafia'] as const;

/** A card names one of the app's own pictures, so a deck can make no phone fetch anything. */
export const PORTRAITS = [
  ...['citizen', 'detective', 'doctor', 'bodyguard', 'escort', 'jailer', 'driver', 'tracker', 'lookout'],
  ...['vigilante', 'mason', 'miller', 'mayor', 'mafioso', 'don', 'framer', 'puppeteer', 'maniac', 'jester'],
  ...['stranger', 'witch', 'priest', 'reporter', 'soldier', 'lawyer', 'barman', 'thief', 'granny'],
] as const;
export type Portrait = (typeof PORTRAITS)[number];

/** Lengths of text are in UTF-16 code units, as an input's `maxlength` counts them. */
export const CARD_LIMITS = {
  /** An id is a word in a declaration or a claim, which holds no more. */
  idLength: 24,
  nameLength: 32,
  textLength: 300,
  /** With more of these two, a sealed part might outgrow the one size that all parts have. */
  abilities: 3,
  effects: 3,
  uses: 9,
  night: 20,
  ballotWeight: 5,
  survives: 5,
} as const;

/** The night's action of whoever has nothing else to do. It has no effect: it makes every seat's night look alike. */
export const SUSPECT = 'suspect';

const ID_PATTERN = /^[a-z][a-z0-9-]*$/;
/** The names of endings, and the keys that a plain object can't safely hold. */
export const RESERVED_IDS: readonly string[] = [...TEAMS, 'draw', SUSPECT, 'constructor', 'prototype'];

export const IdSchema = v.pipe(
  v.string(),
  v.maxLength(CARD_LIMITS.idLength),
  v.regex(ID_PATTERN),
  v.notValues(RESERVED_IDS),
);
export const NameSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(CARD_LIMITS.nameLength));
export const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const AbilitySchema = v.strictObject({
  /** The `do` of its declarations. */
  id: IdSchema,
  name: v.optional(NameSchema),
  effects: v.pipe(v.array(v.picklist(EFFECTS)), v.minLength(1), v.maxLength(CARD_LIMITS.effects)),
  /** What `disguise` makes its target show as. The default is `mafia`. */
  as: v.optional(v.picklist(TEAMS)),
  /** The default is `others`. */
  target: v.optional(v.picklist(TARGETS)),
  /** Set if it never names one player two nights running. */
  noRepeat: v.optional(v.boolean()),
  /** Set for an attack that the Mafia, or else all who hold this card, agree on. Only one of them goes. */
  joint: v.optional(v.boolean()),
  /** In one game. The default is no limit. */
  uses: v.optional(whole(1, CARD_LIMITS.uses)),
  nights: v.optional(v.picklist(NIGHTS)),
  fromNight: v.optional(whole(1, CARD_LIMITS.night)),
  untilNight: v.optional(whole(1, CARD_LIMITS.night)),
});
export type Ability = v.InferOutput<typeof AbilitySchema>;

/** A card of a table's own. `faults.ts` has the rules that span several fields. */
export const OwnCardSchema = v.strictObject({
  id: IdSchema,
  name: NameSchema,
  /** A line of colour. The rule text is not stored: each reader's app words it from the other fields. */
  text: v.optional(v.pipe(v.string(), v.maxLength(CARD_LIMITS.textLength))),
  portrait: v.picklist(PORTRAITS),
  team: v.picklist(TEAMS),
  /** Given if, and only if, the team is `alone`. */
  goal: v.optional(v.picklist(GOALS)),
  /** Its holder uses at most one a night. */
  abilities: v.optional(v.pipe(v.array(AbilitySchema), v.maxLength(CARD_LIMITS.abilities))),
  /** What `learn-team` is told of it. The default is its team. */
  showsAs: v.optional(v.picklist(TEAMS)),
  /** The default is 1. */
  ballotWeight: v.optional(whole(0, CARD_LIMITS.ballotWeight)),
  /** Those who know `same-card` share notes, and so do the Mafia who know `mafia`. */
  knows: v.optional(v.picklist(KNOWS)),
  /** How many attacks it outlives in one game. */
  survives: v.optional(whole(0, CARD_LIMITS.survives)),
});
export type OwnCard = v.InferOutput<typeof OwnCardSchema>;

/** A card that ships has no `name` or `text` here. Each language gives them, by its id. */
export type Card = Omit<OwnCard, 'name'> & { name?: string };

/** Whether a table invented it. */
export const isOwn = (card: Card): card is OwnCard => card.name !== undefined;

export const abilitiesOf = (card: Card): readonly Ability[] => card.abilities ?? [];
export const abilityOf = (card: Card, id: string | null) => card.abilities?.find((ability) => ability.id === id);

export const has = (ability: Ability, effect: Effect) => ability.effects.includes(effect);
export const namesTwo = (ability: Ability) => has(ability, 'swap') || has(ability, 'redirect');
export const givesFinding = (ability: Ability) => FINDINGS.some((finding) => has(ability, finding));

/** In one order, since the order in which a card lists them changes nothing. */
export const effectsOf = (ability: Ability) => EFFECTS.filter((effect) => has(ability, effect));
export const disguiseOf = (ability: Ability): Team => ability.as ?? 'mafia';

/** How many players its effects fall on. The second one that a redirect names is not among them. */
export const targetCountOf = (ability: Ability) => (has(ability, 'swap') ? 2 : 1);

export const showsAs = (card: Card): Team => card.showsAs ?? card.team;
export const ballotWeightOf = (card: Card) => card.ballotWeight ?? 1;

/** Whether the town has to be rid of this card to win. */
export const isThreat = (card: Card) => card.team === 'mafia' || card.goal === 'be-last';

/** The name of the ending that this card plays for: its team's, or its own id. */
export const sideOf = (card: Pick<Card, 'id' | 'team'>): string => (card.team === 'alone' ? card.id : card.team);

/** Whether the holder of `card` is told who holds `other`. */
export const knows = (card: Card, other: Card) =>
  card.knows === 'mafia' ? other.team === 'mafia' : card.knows === 'same-card' && other.id === card.id;

/** The private channel of its holders. */
export function factionOf(card: Card): string | null {
  if (card.knows === 'same-card') return card.id;
  return card.knows === 'mafia' && card.team === 'mafia' ? 'mafia' : null;
}

export const isNightOf = ({ nights = 'all', fromNight = 1, untilNight = Infinity }: Ability, night: number) =>
  night >= fromNight && night <= untilNight && (nights === 'all' || (nights === 'odd') === (night % 2 === 1));

/** The first night that suits its `fromNight` and its `nights`, whatever its last. */
export function firstNightOf(ability: Ability): number {
  const { fromNight = 1 } = ability;
  return isNightOf({ ...ability, untilNight: undefined }, fromNight) ? fromNight : fromNight + 1;
}
