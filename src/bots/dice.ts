import type { Dice } from '../engine/core';

/** Mixes a value into a 32-bit hash. */
export function stir(hash: number, value: number): number {
  let bits = Math.imul(hash ^ (hash >>> 16), 0x21f0aaad) + value;
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/**
 * Quick, repeatable dice (SplitMix32), never for a real deal. Seeded by what a bot sees, they give the same rolls when it
 * is asked again, and the same rolls to partners who see the same.
 */
export class QuickDice implements Dice {
  private count: number;

  constructor(seed: number) {
    this.count = seed | 0;
  }

  roll(faces: number): number {
    this.count = (this.count + 0x9e3779b9) | 0;
    return Math.floor(((stir(this.count, 0) >>> 0) / 2 ** 32) * faces);
  }
}
