import type { ForestHonour } from '../../../../../engine/forest/scoring';
import { counted } from '../../plural';
import type { HonourWords } from '../../story/scores';

const honours: Record<ForestHonour, HonourWords> = {
  hunch: { title: 'Keenest nose', fact: (count, of) => `Suspected a predator on ${count} of ${counted(of, 'night')}` },
  digger: { title: 'Deepest digger', fact: (count) => `Dug up a predator on ${counted(count, 'night')}` },
  provider: { title: 'Friend in need', fact: (count) => `Refilled ${counted(count, 'robbed larder')}` },
};

export const scores = { honours };
