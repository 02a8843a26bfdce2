// The JSON Schema of a deck file. Its fields, choices and limits are the engine's; only the descriptions are written here.
import { toJsonSchema, type JsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { AbilitySchema, OwnCardSchema, type Ability, type OwnCard } from '../src/engine/mafia/card';
import { SHIPPED_IDS } from '../src/engine/mafia/cards';
import { DeckFieldsSchema, type Deck } from '../src/engine/mafia/deck';
import { FORMAT, GAME, VERSION } from '../src/ui/games/mafia/deck/format';

const ABILITY: Record<keyof Ability, string> = {
  id: 'What a scenario’s "do" calls it. Left out, it is made from the name, or else from the effects.',
  name: 'Left out, the app words it from the effects.',
  effects:
    'What it does to its target, each effect at most once. "swap" goes with no other, nor "block" with "redirect".',
  as: 'Only with "disguise": the team that the target shows as tonight. The default is "mafia".',
  target:
    'Whom it may name, among the living. "partners" are those whom the card knows, and "strangers" the other players. The default is "others".',
  noRepeat: 'If true, it never names one player two nights running.',
  joint:
    'Only for "attack" by itself: the Mafia, or else all who hold this card, agree on one victim, and one of them goes.',
  uses: 'How often it can be used in one game. The default is no limit.',
  nights: 'The nights on which it can be used, by their numbers. The default is "all".',
  fromNight: 'The first night on which it can be used.',
  untilNight: 'The last night on which it can be used.',
};

const CARD: Record<keyof OwnCard, string> = {
  id: 'What "roles" and scenarios call it. No other card may have it, built-in or own. Left out, it is made from the name.',
  name: 'As players see it, in any language.',
  text: 'A line of colour. The rule text is not written here: the app words it from the other fields.',
  portrait: 'One of the app’s pictures. Left out, it is the one named like the id, or else "stranger".',
  team: 'A card that plays "alone" needs a goal.',
  goal: 'Only for a card that plays alone: how it wins.',
  abilities: 'What it can do at night. Its holder uses at most one a night.',
  showsAs: 'What "learn-team" is told of it. The default is its team.',
  ballotWeight: 'How much its ballot weighs. The default is 1.',
  knows:
    'Whom its holder is shown: the holders of the same card, or the Mafia. The default is "mafia" for one of the Mafia, and else "nobody".',
  survives: 'How many attacks it outlives in one game. The default is 0.',
};

const HeaderSchema = v.strictObject({
  $schema: v.optional(v.string()),
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  game: v.literal(GAME),
});

const FILE: Record<keyof Deck | keyof v.InferOutput<typeof HeaderSchema>, string> = {
  $schema: 'Where a text editor finds this schema. Nightwood never fetches it.',
  format: 'Marks the file as a deck.',
  version: 'The version of this format.',
  game: 'The game that the deck is for.',
  name: 'The deck’s name.',
  roles: `How many of each card are dealt, by id. Citizens take the other seats. Each of "cards" must be here, with 0 if it is not dealt. The built-in cards are ${SHIPPED_IDS.join(', ')}.`,
  cards: 'The deck’s own cards.',
};

const FileSchema = v.strictObject({ ...HeaderSchema.entries, ...DeckFieldsSchema.entries });

/** Each object's descriptions, and the fields that the engine needs but the reader can fill in. */
const OBJECTS = new Map<object, { descriptions: Record<string, string>; filledIn: string[] }>([
  [FileSchema, { descriptions: FILE, filledIn: [] }],
  [OwnCardSchema, { descriptions: CARD, filledIn: ['id', 'portrait'] }],
  [AbilitySchema, { descriptions: ABILITY, filledIn: ['id'] }],
]);

function described(schema: JsonSchema, object: object): JsonSchema | undefined {
  const { descriptions, filledIn } = OBJECTS.get(object) ?? {};
  if (!descriptions) return undefined;
  const fields = Object.entries(schema.properties ?? {}).map(
    ([name, field]) => [name, { description: descriptions[name], ...(field as JsonSchema) }] as const,
  );
  const required = schema.required?.filter((name) => !filledIn?.includes(name));
  return { ...schema, properties: Object.fromEntries(fields), required };
}

export function deckSchemaText(): string {
  const { $schema, ...schema } = toJsonSchema(FileSchema, {
    overrideSchema: ({ jsonSchema, valibotSchema }) => described(jsonSchema, valibotSchema),
  });
  const about = {
    $schema,
    title: 'A Nightwood deck for Mafia',
    description:
      'A deck in its clean spelling. Nightwood forgives more than this, and also checks the rules that span several fields.',
    // Visual Studio Code reads these two.
    allowComments: true,
    allowTrailingCommas: true,
  };
  return `${JSON.stringify({ ...about, ...schema }, null, 2)}\n`;
}
