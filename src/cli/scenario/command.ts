import { parseArgs } from 'node:util';
import { loadDeckFiles } from '../deck-files';
import { readUserText, UnreadableFile } from '../user-file';
import { ScenarioDecks } from './decks';
import { BrokenFile } from './document';
import { MAX_FILE_BYTES } from './limits';
import { playFile } from './play';

const usage = (invocation: string) => `Usage: ${invocation} FILE... [--deck DECK]
Plays each scenario in FILE and prints one line of JSON for it. The format is in docs/scenarios.md.

  --deck DECK   a deck file or link, for scenarios that take a deck and name none; seats can hold its cards`;

/** The scenario files and the deck, or what is wrong with the arguments. */
function readArguments(args: string[]): { files: string[]; deck: string | undefined } | string {
  const { tokens, positionals } = parseArgs({
    args,
    options: { deck: { type: 'string' } },
    strict: false,
    tokens: true,
  });
  let deck: string | undefined;
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (token.name !== 'deck') return `There is no option ${token.rawName}.`;
    if (deck !== undefined) return '--deck is given twice.';
    if (!token.value || token.value.startsWith('--')) return '--deck needs a value.';
    deck = token.value;
  }
  return positionals.length > 0 ? { files: positionals, deck } : 'Name a scenario file.';
}

export async function run(args: string[], invocation: string): Promise<number> {
  if (args.includes('--help') || args.includes('-h')) {
    console.log(usage(invocation));
    return 0;
  }
  const given = readArguments(args);
  if (typeof given === 'string') {
    console.error(args.length === 0 ? usage(invocation) : `${given}\n\n${usage(invocation)}`);
    return 2;
  }
  const decks = new ScenarioDecks(await loadDeckFiles(), given.deck);
  const outputFor = (file: string) =>
    playFile(file, readUserText(file, MAX_FILE_BYTES), console.error, decks).map((reports) => JSON.stringify(reports));
  try {
    // Everything is played before anything is printed, so a broken file gives no half answer.
    for (const line of given.files.flatMap(outputFor)) console.log(line);
    if (given.deck !== undefined && !decks.isFallbackUsed) {
      console.error('warning: --deck was not read, since each scenario has its own deck or takes none');
    }
    return 0;
  } catch (error) {
    if (!(error instanceof BrokenFile || error instanceof UnreadableFile)) throw error;
    console.error(error.message);
    return 1;
  }
}
