// Vitest runs this before each file. Keys, deals and dice all come from `crypto.getRandomValues`, so with that seeded by
// a test's name, the test gets the same game on every run. NIGHTWOOD_SEED gives every test another.
import { createCipheriv, createHash } from 'node:crypto';
import { basename } from 'node:path';
import { beforeEach, expect } from 'vitest';

function seed(name: string) {
  const file = basename(expect.getState().testPath);
  const key = createHash('sha256').update([process.env.NIGHTWOOD_SEED, file, name].join('\n')).digest();
  const stream = createCipheriv('aes-256-ctr', key, Buffer.alloc(16));
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(stream.update(Buffer.alloc(bytes.length)));
    return array;
  };
}

// For what a file makes before its first test.
seed('');
beforeEach(() => seed(expect.getState().currentTestName));
