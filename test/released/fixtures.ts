// Reads what earlier releases wrote. docs/compatibility.md lists the files.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';

/** The files of one folder, such as `format-1`. */
export function fixturesOf(format) {
  const path = (file) => fileURLToPath(new URL(`${format}/${file}`, import.meta.url));
  const bytes = (file) => readFileSync(path(file));
  return {
    path,
    bytes,
    text: (file) => bytes(file).toString(),
    json: (file) => JSON.parse(file.endsWith('.br') ? brotliDecompressSync(bytes(file)) : bytes(file)),
  };
}
