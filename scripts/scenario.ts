import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { BrokenFile, decode } from './scenario/document';
import { playFile } from './scenario/play';

const USAGE = `Usage: npm run -s scenario -- FILE...
Plays each scenario in FILE and prints one line of JSON for it. The format is in docs/scenarios.md.`;

const READ_ERRORS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'no permission to read it',
};

function read(file: string): Uint8Array {
  // npm runs scripts from the project's root, and keeps the user's own folder in INIT_CWD.
  const path = resolve(process.env.INIT_CWD ?? '.', file);
  try {
    return readFileSync(path);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new BrokenFile(`${file}: ${READ_ERRORS[code] ?? message}${path === file ? '' : ` (looked at ${path})`}`);
  }
}

function main(files: string[]): number {
  if (files.includes('--help') || files.includes('-h')) {
    console.log(USAGE);
    return 0;
  }
  if (files.length === 0) {
    console.error(USAGE);
    return 2;
  }
  try {
    // Everything is played before anything is printed, so a broken file gives no half answer.
    const games = files.flatMap((file) => playFile(file, decode(file, read(file)), console.error));
    for (const reports of games) console.log(JSON.stringify(reports));
    return 0;
  } catch (error) {
    if (!(error instanceof BrokenFile)) throw error;
    console.error(error.message);
    return 1;
  }
}

process.exitCode = main(process.argv.slice(2));
