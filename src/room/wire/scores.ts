/** What entries and notes carry for the room's scores. `docs/scores.md` has the rules. */
import * as v from 'valibot';
import { SeatSchema } from '../../engine/core';
import { Bytes, Count, Round, text, Time } from './fields';
import { LIMITS } from './limits';

export const WORD_LENGTH = 24;
const Word = text(WORD_LENGTH);
export const OWN_NAME_LENGTH = 32;
/** What a table calls a role or a winner that it invented. */
const OwnName = text(OWN_NAME_LENGTH);
const upTo = <S extends v.GenericSchema>(max: number, item: S) => v.pipe(v.array(item), v.maxLength(max));

export const PredictionSchema = v.object({
  winner: v.nullable(Word),
  roles: v.pipe(
    upTo(LIMITS.predictedRoles, v.object({ seat: SeatSchema, role: Word })),
    v.check((roles) => new Set(roles.map(({ seat }) => seat)).size === roles.length),
  ),
});
/** What a player who is out expects. Each one replaces their last. */
export type Prediction = v.InferOutput<typeof PredictionSchema>;

const GuessSchema = v.object({
  /** Whose prediction it is part of. */
  by: SeatSchema,
  /** The seat that `answer` is the role of. Null if it is the winner. */
  on: v.nullable(SeatSchema),
  answer: Word,
  /** `early` is right too. `known`: the player had been told, so it was no guess. */
  outcome: v.picklist(['early', 'right', 'wrong', 'known']),
});
/** One part of a prediction, as it was judged at the end. */
export type Guess = v.InferOutput<typeof GuessSchema>;

const HonourSchema = v.object({
  kind: Word,
  seats: upTo(LIMITS.members, SeatSchema),
  count: Count,
  of: v.optional(Count),
});
const MAX_GUESSES = LIMITS.members * (LIMITS.predictedRoles + 1);
const awards = {
  honours: upTo(LIMITS.members, HonourSchema),
  guesses: upTo(MAX_GUESSES, GuessSchema),
};

export const ScoreSheetSchema = v.object({
  ...awards,
  /** The notes that the guesses come from, each with its author's signature, so that the host can't invent one. */
  predictions: v.array(v.object({ phase: Count, signed: Bytes })),
});
/** What a game adds to the scores that its last board doesn't show. */
export type ScoreSheet = v.InferOutput<typeof ScoreSheetSchema>;

const HighlightsSchema = v.object({
  ...awards,
  game: Word,
  /** By seat. One that changed hands has both names. */
  names: upTo(LIMITS.members, text(3 * LIMITS.nameLength)),
  /** For those of the guesses' answers that the table invented. */
  ownNames: v.optional(upTo(MAX_GUESSES, v.object({ id: Word, name: OwnName }))),
});
/** A game's honours and guesses, with all that it takes to show them on a device that never held the game. */
export type Highlights = v.InferOutput<typeof HighlightsSchema>;

const TallySchema = v.object({
  /** See `personOf`. */
  person: text(43),
  name: text(LIMITS.nameLength),
  bot: v.boolean(),
  games: Count,
  wins: Count,
  survivals: Count,
  /** The points for predictions. */
  foresight: Count,
});
/** One person's games so far. */
export type Tally = v.InferOutput<typeof TallySchema>;

const ScoredGameSchema = v.object({
  round: Round,
  game: Word,
  winner: Word,
  ownName: v.optional(OwnName),
  dealtAt: v.nullable(Time),
});
export type ScoredGame = v.InferOutput<typeof ScoredGameSchema>;

export const TotalsSchema = v.object({
  /** How many games have been played to their end. `games` has only the latest of them, oldest first. */
  played: Count,
  games: upTo(LIMITS.scoredGames, ScoredGameSchema),
  /** Whoever played longest ago comes first. */
  people: upTo(LIMITS.scoredPeople, TallySchema),
  last: v.nullable(HighlightsSchema),
});
/** The room's scores up to some game. */
export type Totals = v.InferOutput<typeof TotalsSchema>;
