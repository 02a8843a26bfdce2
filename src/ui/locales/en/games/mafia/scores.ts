import type { MafiaHonour } from '../../../../../engine/mafia/scoring';
import { counted } from '../../plural';
import type { HonourWords } from '../../story/scores';

const honours: Record<MafiaHonour, HonourWords> = {
  hunch: { title: 'Sixth sense', fact: (count, of) => `Suspected a villain on ${count} of ${counted(of, 'night')}` },
  sleuth: { title: 'Hot on the trail', fact: (count) => `Checked a villain on ${counted(count, 'night')}` },
  lifesaver: { title: 'Guardian angel', fact: (count) => `Stood in an attack’s way ${counted(count, 'time')}` },
};

export const scores = { honours };
