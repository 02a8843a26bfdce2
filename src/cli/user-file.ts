import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

export class UnreadableFile extends Error {
  constructor(
    message: string,
    readonly isMissing: boolean,
  ) {
    super(message);
  }
}

const sizeInWords = (bytes: number) => (bytes < 1e6 ? `${bytes / 1e3} kB` : `${bytes / 1e6} MB`);

const READ_ERRORS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'no permission to read it',
};

/** A pipe or a device has no size to ask for, so it is read until it ends or has given one byte too many. */
function readAtMost(descriptor: number, maxBytes: number): Uint8Array | 'too-large' {
  if (fstatSync(descriptor).size > maxBytes) return 'too-large';
  const bytes = Buffer.alloc(maxBytes + 1);
  let length = 0;
  while (length <= maxBytes) {
    const count = readSync(descriptor, bytes, length, bytes.length - length, null);
    if (count === 0) return bytes.subarray(0, length);
    length += count;
  }
  return 'too-large';
}

/** Reads a file named on the command line, or refuses it if it holds more than `maxBytes`. */
export function readUserFile(file: string, maxBytes: number): Uint8Array {
  const path = resolve(file);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const bytes = readAtMost(descriptor, maxBytes);
    if (bytes === 'too-large') throw new Error(`it is larger than ${sizeInWords(maxBytes)}`);
    return bytes;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const lookedAt = path === file ? '' : ` (looked at ${path})`;
    throw new UnreadableFile(`${file}: ${READ_ERRORS[code] ?? message}${lookedAt}`, code === 'ENOENT');
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** The same for a text file, which is UTF-8 unless a byte order mark says UTF-16. */
export const readUserText = (file: string, maxBytes: number) => legacyHookDecode(readUserFile(file, maxBytes));
