import { expect, test } from 'vitest';
import { cabin } from '../../../src/engine/cabin';
import { forest, versions } from '../../../src/engine/forest';
import { defaultTerms } from '../../../src/room/host/terms';
import { termsOnChoosing } from '../../../src/ui/screens/lobby/choose-game';

const [CABIN, FIRST] = [cabin, versions.at(-1)].map(defaultTerms);
const WITH_PARITY = { ...defaultTerms(forest), setup: { ...forest.defaultSetup, parity: true } };

test('choosing a game leaves no older app out of a room of format 1, and loses no house rule', () => {
  expect(termsOnChoosing(versions, [CABIN], 1)).toEqual(FIRST);
  expect(termsOnChoosing(versions, [CABIN, FIRST], 1)).toEqual(FIRST);
  expect(termsOnChoosing(versions, [CABIN, WITH_PARITY, FIRST], 1)).toEqual(WITH_PARITY);
});

test('in any other room a chosen game has its newest rules', () => {
  expect(termsOnChoosing(versions, [CABIN, FIRST], 2)).toEqual(defaultTerms(forest));
});
