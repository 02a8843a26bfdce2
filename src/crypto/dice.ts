import { derive } from './derive';

const RANGE = 2 ** 32;

/** Fair dice from a seed: the same seed always gives the same rolls, and no roll tells anything of another. */
export function seededDice(seed: Uint8Array): { roll(faces: number): number } {
  let block = 0;
  let words: number[] = [];

  function nextWord(): number {
    const word = words.shift();
    if (word !== undefined) return word;
    const bytes = new DataView(derive(seed, 'dice-block', block++).slice().buffer);
    words = Array.from({ length: 8 }, (_, i) => bytes.getUint32(i * 4));
    return nextWord();
  }

  return {
    roll(faces) {
      if (!Number.isInteger(faces) || faces < 1 || faces > RANGE) throw new RangeError(`No die has ${faces} faces`);
      // Words past the last whole multiple of `faces` would favour the low faces.
      const limit = RANGE - (RANGE % faces);
      let word = nextWord();
      while (word >= limit) word = nextWord();
      return word % faces;
    },
  };
}
