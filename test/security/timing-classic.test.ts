import { repeats } from '../support/sample';
import { testTiming } from './timing-trial';

// A sample is too small to hold to the target, and catches only a cover that is broken.
const size = { tables: repeats(20, 3), mostRight: repeats(55, 70) };

// Phones that come online one at a time show which seats they speak for. docs/security.md gives the figure that is printed.
testTiming({ ...size, name: 'Classic', pace: { kind: 'classic', zone: 'UTC' }, days: 3, asked: ['who acted'] });
