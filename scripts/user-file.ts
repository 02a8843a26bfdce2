import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';

export class UnreadableFile extends Error {}

const READ_ERRORS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'no permission to read it',
};

/** Reads a file named on the command line. One of more than `most` bytes is refused unread. */
export function readUserFile(file: string, most = Infinity): Uint8Array {
  // npm runs scripts from the project's root, and keeps the user's own folder in INIT_CWD.
  const path = resolve(process.env.INIT_CWD ?? '.', file);
  try {
    if (statSync(path).size > most) throw new Error(`it is larger than ${most / 1e6} MB`);
    return readFileSync(path);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UnreadableFile(`${file}: ${READ_ERRORS[code] ?? message}${path === file ? '' : ` (looked at ${path})`}`);
  }
}
