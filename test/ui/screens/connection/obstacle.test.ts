import { expect, test } from 'vitest';
import { obstacleOf } from '../../../../src/ui/screens/connection/obstacle';

const GOOD = {
  url: 'good',
  state: 'up',
  box: 'ready',
  role: 'core',
  refusal: null,
  passesSignals: true,
  takesMail: true,
};
const blocked = { ...GOOD, refusal: { cause: 'blocked', words: '' } };
const RELAYS = {
  good: GOOD,
  down: { ...GOOD, state: 'down' },
  connecting: { ...GOOD, state: 'connecting' },
  scarce: { ...GOOD, isScarce: true },
  withholding: { ...GOOD, box: 'withholding' },
  'no signals': { ...blocked, passesSignals: false },
  'no mail': { ...blocked, takesMail: false },
};

test.each([
  ['live', 0, ['down', 'no signals'], 'blocked'],
  ['live', 0, ['good', 'no signals'], undefined],
  ['live', 0, ['connecting', 'no signals'], undefined],
  ['live', 1, ['no signals'], undefined],
  ['live', 0, ['no mail'], undefined],
  ['live', 0, ['down'], undefined],
  ['live', 0, ['scarce', 'no signals'], 'rate-limited'],
  ['live', 0, ['scarce', 'good'], undefined],
  ['classic', 0, ['no signals'], undefined],
  ['classic', 0, ['no mail'], 'blocked'],
  ['classic', 0, ['withholding'], 'withholding'],
  ['classic', 0, ['scarce'], undefined],
])('a guest in a %s game, with %i links and relays %j, is told of: %s', (kind, peers, names, trouble) => {
  const view = { stage: { kind: 'play', terms: { pace: { kind } } }, standing: 'member', hostOnline: peers > 0 };
  const status = { relays: names.map((name) => RELAYS[name]), peers, isRelayed: false };
  expect(obstacleOf(status, true, view)?.trouble).toBe(trouble);
});
