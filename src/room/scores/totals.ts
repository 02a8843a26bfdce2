/** Adds up the room's scores. They follow from the chain since its last checkpoint, so every device gets the same. */
import * as v from 'valibot';
import type { Game } from '../../engine/core';
import type { Fate } from '../../engine/core/scoring';
import { findGame } from '../device/device';
import { finalResult, type RoomRecord, type RoundRecord } from '../record/record';
import { isBot } from '../record/seating';
import type { Checkpoint, Entry } from '../wire/entry';
import { LIMITS } from '../wire/limits';
import { same } from '../wire/same';
import { OWN_NAME_LENGTH, WORD_LENGTH, type Highlights, type Tally, type Totals } from '../wire/scores';
import { creditedNames, holdersOf, isCredited, personOf } from './people';
import { pointsFor } from './points';

type Roster = Pick<RoomRecord, 'members' | 'left'>;

const NO_GAMES: Totals = { played: 0, games: [], people: [], last: null };

/** Looks up the names of the roles and winners that a table invented. A dishonest host's setup may have any shape. */
function ownNamesAt(table: Entry<'table'>, games: readonly Game[]): (id: string) => string | undefined {
  const game = findGame(games, table);
  if (!game?.scoring.ownName || !v.is(game.setupSchema, table.setup)) return () => undefined;
  return (id) => game.scoring.ownName?.(table.setup, id)?.slice(0, OWN_NAME_LENGTH);
}

/** A finished game's honours and guesses. One that an older app hosted has none. */
export function highlightsOf(round: RoundRecord, games: readonly Game[]): Highlights | null {
  const result = finalResult(round);
  if (!result || !round.table) return null;
  const { honours = [], guesses = [] } = result.sheet ?? {};
  const ownNameOf = ownNamesAt(round.table, games);
  const ownNames = [...new Set(guesses.map(({ answer }) => answer))].flatMap((id) => {
    const name = ownNameOf(id);
    return name ? { id, name } : [];
  });
  return {
    honours,
    guesses,
    game: round.table.game,
    names: creditedNames(round),
    ...(ownNames.length > 0 && { ownNames }),
  };
}

/** A dishonest host's board may have any shape. The audit says so, and the room must still open. */
function fatesIn(game: Game | undefined, board: unknown): Fate[] {
  try {
    return game?.scoring.fates(board) ?? [];
  } catch {
    return [];
  }
}

function withGame(totals: Totals, round: RoundRecord, games: readonly Game[]): Totals {
  const [{ table }, result] = [round, finalResult(round)];
  if (!table || !result?.turn.winner) return totals;
  // A longer one, from a dishonest host, would make every later checkpoint invalid.
  const winner = result.turn.winner.slice(0, WORD_LENGTH);
  const people = new Map(totals.people.map((tally) => [tally.person, tally]));
  for (const [seat, { side, won = side === winner, survived }] of fatesIn(
    findGame(games, table),
    result.board,
  ).entries()) {
    const guesses = result.sheet?.guesses.filter(({ by }) => by === seat) ?? [];
    for (const [person, holder] of new Map(holdersOf(round, seat).map((one) => [personOf(one), one]))) {
      const { games: played = 0, wins = 0, survivals = 0, foresight = 0 } = people.get(person) ?? {};
      const share = Number(isCredited(round, seat, holder));
      people.delete(person);
      people.set(person, {
        person,
        name: holder.name,
        bot: isBot(holder),
        games: played + 1,
        wins: wins + share * Number(won),
        survivals: survivals + share * Number(survived),
        foresight: foresight + share * pointsFor(guesses),
      });
    }
  }
  const ownName = ownNamesAt(table, games)(winner);
  const dealtAt = round.phases[0]?.result.opened ?? null;
  const scored = { round: table.round, game: table.game, winner, ...(ownName && { ownName }), dealtAt };
  return {
    played: totals.played + 1,
    games: [...totals.games, scored].slice(-LIMITS.scoredGames),
    people: [...people.values()],
    last: highlightsOf(round, games),
  };
}

/**
 * Gives everyone their latest name, and forgets bots that are gone, since none comes back. Over the limit, it forgets
 * those who have left and played longest ago.
 */
function withRoster(totals: Totals, { members, left }: Roster): Totals {
  const names = new Map([...left, ...members].map((one) => [personOf(one), one.name]));
  const present = new Set(members.map(personOf));
  const isAway = ({ person }: Tally) => !present.has(person);
  const people = totals.people.filter((tally) => !(tally.bot && isAway(tally)));
  const forgotten = people.filter(isAway).slice(0, Math.max(0, people.length - LIMITS.scoredPeople));
  return {
    ...totals,
    people: people
      .filter((tally) => !forgotten.includes(tally))
      .map((tally) => ({ ...tally, name: names.get(tally.person) ?? tally.name })),
  };
}

function totalsFrom(start: Checkpoint | undefined, rounds: RoundRecord[], roster: Roster, games: readonly Game[]) {
  const totals = rounds
    .slice(start?.round ?? 0)
    .reduce((sum, round) => withGame(sum, round, games), start?.scores ?? NO_GAMES);
  return withRoster(totals, roster);
}

export const totalsOf = (record: RoomRecord, games: readonly Game[]): Totals =>
  totalsFrom(record.checkpoints.at(-1), record.rounds, record, games);

/** Whether the last checkpoint's totals differ from those of the games before it, if this device still holds them. */
export function areTotalsFalse({ checkpoints, rounds, firstRound }: RoomRecord, games: readonly Game[]): boolean {
  const [before, last] = [checkpoints.at(-2), checkpoints.at(-1)];
  if (!last || (!before && firstRound > 0)) return false;
  return !same(last.scores ?? NO_GAMES, totalsFrom(before, rounds.slice(0, last.round), last, games));
}
