import { readUserText, UnreadableFile } from '../user-file';
import { BrokenFile } from './document';
import { MAX_FILE_BYTES } from './limits';
import { playFile } from './play';

const usage = (invocation: string) => `Usage: ${invocation} FILE...
Plays each scenario in FILE and prints one line of JSON for it. The format is in docs/scenarios.md.`;

function outputFor(file: string): string[] {
  const text = readUserText(file, MAX_FILE_BYTES);
  return playFile(file, text, console.error).map((reports) => JSON.stringify(reports));
}

export function run(files: string[], invocation: string): number {
  if (files.includes('--help') || files.includes('-h')) {
    console.log(usage(invocation));
    return 0;
  }
  if (files.length === 0) {
    console.error(usage(invocation));
    return 2;
  }
  try {
    // Everything is played before anything is printed, so a broken file gives no half answer.
    for (const line of files.flatMap(outputFor)) console.log(line);
    return 0;
  } catch (error) {
    if (!(error instanceof BrokenFile || error instanceof UnreadableFile)) throw error;
    console.error(error.message);
    return 1;
  }
}
