/** The tables saved on this device: a game, its setup and its pace, under a name. Each is a line of JSON. */
import * as v from 'valibot';
import type { Game } from '../../../engine/core';
import { TermsSchema, type Terms } from '../../../room/wire/entry';
import { suitsGame } from '../../../room/wire/pace';
import { cleanLine, letters } from '../../../room/wire/text';
import { SavedList } from '../../app/saved-list';

export const TABLE_LIMITS = { tables: 20, nameLetters: 40 } as const;
/** A letter can be many code units long, but none needs more than this. */
const MAX_NAME_LENGTH = 16 * TABLE_LIMITS.nameLetters;

const list = new SavedList('tables');

export interface SavedTable {
  /** As it is stored, which also identifies it. */
  line: string;
  /** Empty if the line is damaged. */
  name: string;
  /** All that the line holds, whether or not this release knows it. Null if it is damaged. */
  fields: Record<string, unknown> | null;
}

const LineSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ name: v.string() }));

function tableIn(line: string): SavedTable {
  const { success, output } = v.safeParse(LineSchema, line);
  return success ? { line, name: cleanLine(output.name), fields: output } : { line, name: '', fields: null };
}

/** The latest first. */
export const savedTables = (): SavedTable[] => [...new Set(list.lines)].map(tableIn);

/** The table that has this name, in whichever case it is typed. */
export function tableNamed(typed: string): SavedTable | undefined {
  const wanted = cleanLine(typed).toLowerCase();
  return wanted ? savedTables().find(({ name }) => name.toLowerCase() === wanted) : undefined;
}

export type SaveProblem = 'empty-name' | 'long-name' | 'name-taken' | 'too-many' | 'no-storage';

/** Stores a new table, or a new version of `old`. */
function store(typed: string, fields: object | null, old?: SavedTable): SaveProblem | null {
  const name = cleanLine(typed);
  if (!name) return 'empty-name';
  if (name.length > MAX_NAME_LENGTH || letters(name).length > TABLE_LIMITS.nameLetters) return 'long-name';
  const namesake = tableNamed(name);
  if (namesake && namesake.line !== old?.line) return 'name-taken';
  if (!old && savedTables().length >= TABLE_LIMITS.tables) return 'too-many';
  const line = JSON.stringify({ ...fields, name });
  return (old ? list.replace(old.line, line) : list.add(line)) ? null : 'no-storage';
}

/** A lobby's terms may come with the room's keys, which are left out. A table is overwritten only if it is `old`. */
export const saveTable = (name: string, { game, rules, setup, pace }: Terms, old?: SavedTable) =>
  store(name, { game, rules, setup, pace }, old);

export const renameTable = (table: SavedTable, name: string) => store(name, table.fields, table);

/** Tells whether the device let it. */
export const deleteTable = (table: SavedTable): boolean => list.remove((line) => line === table.line);

/** `unknown-settings`: a newer app saved it. `unknown-pace`: its hours or its time zone can't be kept here. */
export type TableProblem = 'damaged' | 'unknown-game' | 'unknown-settings' | 'unknown-pace';

export const gameOf = ({ fields }: SavedTable) => (typeof fields?.game === 'string' ? fields.game : undefined);

/** A table's terms under the newest rules of its game, which are undefined if this release doesn't have that game. */
export function termsOf(table: SavedTable, newest: Game | undefined): { terms: Terms } | { problem: TableProblem } {
  if (gameOf(table) === undefined) return { problem: 'damaged' };
  if (!newest) return { problem: 'unknown-game' };
  const { success, output } = v.safeParse(TermsSchema, table.fields);
  if (!success || output.rules > newest.rules || !v.is(newest.setupSchema, output.setup))
    return { problem: 'unknown-settings' };
  return suitsGame(output.pace, newest) ? { terms: { ...output, rules: newest.rules } } : { problem: 'unknown-pace' };
}
