/** What a saved table means in one room. */
import type { Terms } from '../../../room/wire/entry';
import { minutesAndSeconds } from '../../app/time';
import { lobby as lobbyWords, savedTables as t } from '../../locales/room';
import type { Catalog } from '../game/catalog';
import { gameOf, termsOf, type SavedTable } from './tables';

const moduleOf = (table: SavedTable, catalog: Catalog) =>
  catalog.manifests.some(({ id }) => id === gameOf(table)) ? catalog.module(gameOf(table)) : undefined;

/** Fetches the rules that `readTable` needs. */
export const fetchGameOf = (table: SavedTable, catalog: Catalog) => moduleOf(table, catalog)?.prefetch();

/** A table's terms with a line that sums them up, or no terms and a line that says why. */
export function readTable(table: SavedTable, catalog: Catalog): { terms?: Terms; summary: string } {
  const module = moduleOf(table, catalog);
  if (module && !module.value) {
    return { summary: module.hasFailed ? t.problems['not-loaded'] : catalog.manifest(gameOf(table)).words.title };
  }
  const reading = termsOf(table, module?.value?.versions[0]);
  if ('problem' in reading) return { summary: t.problems[reading.problem] };
  const { game, pace } = reading.terms;
  const timers =
    pace.kind === 'live' ? Object.values(pace.seconds).map(minutesAndSeconds).join(' / ') : lobbyWords.paces.classic;
  return { ...reading, summary: `${catalog.manifest(game).words.title} · ${timers}` };
}

/** Whether setting it would move the lobby to rules that an app may not know, although it knows the lobby's. */
export const hasNewerRules = (table: SavedTable, lobby: Terms, catalog: Catalog) =>
  (readTable(table, catalog).terms?.rules ?? 0) > lobby.rules;

export const nameOf = ({ name }: SavedTable) => name || t.nameless;
