import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reuse } from '../../../src/room/view/reuse';
import { forestAt } from '../../support/memory-room';

test('reusing parts never changes a value, nor either of its sources', () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, null, undefined),
      fc.uint8Array({ max: 1, maxLength: 2 }),
      fc.array(tie('tree'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'b', '0'), tie('tree'), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(tree, tree, (previous, next) => {
      const copies = structuredClone([previous, next]);
      expect(reuse(previous, next)).toStrictEqual(copies[1]);
      expect([previous, next]).toStrictEqual(copies);
      expect(reuse(previous, copies[0])).toBe(previous);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a field named __proto__ stays a field', () => {
  const [previous, next] = [1, 2].map((n) => JSON.parse(`{"__proto__":{"kept":[],"n":${n}}}`));
  expect(JSON.stringify(reuse(previous, next))).toBe(JSON.stringify(next));
});

test('a view is the same object until something shows, and then only that part is new', async () => {
  const room = await forestAt(1, { hostPlays: false });
  const [hare] = room.hares;
  await room.wait(3);
  const [view, before] = [hare.view, hare.play];
  await room.wait(30);
  expect(hare.view).toBe(view);

  await room.mole.declares({ vote: hare.seat });
  const after = hare.play;
  expect([before.now.ballots.length, after.now.ballots.length]).toEqual([0, 1]);
  expect(after.now).toBe(after.phases[1]);
  expect(after.now.voices).toBe(before.now.voices);
  expect(after.phases[0]).toBe(before.phases[0]);
  expect(hare.view.members).toBe(view.members);
});

test('after the end, an entry that shows nowhere else still refreshes the evidence', async () => {
  const room = await forestAt(1, { hostPlays: false });
  room.mole.online = false;
  await room.mole.declares({ vote: 0 });
  while (!room.host.now.turn.winner) await room.endPhase();
  const { evidence } = room.host.play;
  const held = evidence().others.length;
  expect(room.host.play.evidence).toBe(evidence);

  room.mole.online = true;
  await room.settle();
  expect(room.host.play.evidence).not.toBe(evidence);
  expect(room.host.play.evidence().others.length).toBeGreaterThan(held);
});
