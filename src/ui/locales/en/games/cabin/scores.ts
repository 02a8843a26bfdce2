import type { CabinHonour } from '../../../../../engine/cabin/scoring';
import { counted } from '../../plural';
import type { HonourWords } from '../../story/scores';

const honours: Record<CabinHonour, HonourWords> = {
  mechanic: { title: 'Hardest worker', fact: (count) => `Found or fitted parts on ${counted(count, 'day')}` },
  guardian: { title: 'Guardian', fact: (count) => `Foiled ${count} of the baddies’ actions` },
  wrecker: { title: 'Spanner in the works', fact: (count) => `Stole or tore off parts on ${counted(count, 'day')}` },
  killer: { title: 'Deadliest baddie', fact: (count) => `Killed ${counted(count, 'character')}` },
};

export const scores = { baddie: 'Baddie', honours };
