// The benchmark's traffic targets, in scenes small enough to take seconds.
import { expect, test } from 'vitest';
import { playClub } from '../../scripts/bench/traffic/club';
import { openAtAges } from '../../scripts/bench/traffic/expiry';
import { sitIdle } from '../../scripts/bench/traffic/idle';
import { linkUp } from '../../scripts/bench/traffic/linking';

const bothWays = (meter) => meter.total().bytes;

test('no relay is sent over 60 events until twelve phones are all connected', async () => {
  const { events } = await linkUp('1', 12);
  expect(Math.max(...events)).toBeLessThanOrEqual(60);
});

test('no phone in an idle lobby of 16, nor a guest late in a phase, sends or receives over 20 kB a minute', async () => {
  const { lobby, late } = await sitIdle('1', 16);
  for (const [who, meter] of Object.entries({ ...lobby, 'guest in play': late.guest }))
    for (const way of ['up', 'down']) expect.soft(meter.total(way).bytes, `${who}, ${way}`).toBeLessThanOrEqual(20_000);
}, 300_000);

test('a room that is older than its mail events opens with the traffic of a young one', async () => {
  const { young, old } = await openAtAges('1', 1);
  for (const { age, later } of old)
    expect.soft(bothWays(later), `on day ${age}`).toBeLessThanOrEqual(1.5 * bothWays(young.later));
});

test('joining and opening a room cost at most twice as much after six games as after one', async () => {
  const { first, last } = await playClub('1', 6);
  for (const cost of ['joining', 'opening', 'loaded'])
    expect.soft(bothWays(last[cost]), cost).toBeLessThanOrEqual(2 * bothWays(first[cost]));
  expect(last.entries).toBeLessThanOrEqual(2 * first.entries);
  expect(last.backup).toBeLessThanOrEqual(2 * first.backup);
});
