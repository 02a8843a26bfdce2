import { expect, test } from 'vitest';
import { cabin, versions } from '../../src/engine/cabin';
import { classicPace } from '../../src/room/wire/pace';
import { scheduleFromDeal } from '../../src/room/wire/schedule';
import { scheduledGame } from '../../src/ui/screens/hours/scheduled-game';

test.each([
  [{}, { kind: 'lobby', players: 11 }, 10],
  [{ days: 14 }, { kind: 'lobby', players: 11 }, 14],
  [{ preset: 'even' }, { kind: 'lobby', players: 2 }, 7],
  [{ preset: 'even' }, { kind: 'play', play: { names: Array(18).fill('Ann') } }, 11],
])('a schedule for the season %j ends on its last day at that table', (fields, stage, lastDay) => {
  const terms = { game: 'cabin', rules: 2, setup: { ...cabin.defaultSetup, ...fields } };
  const schedule = scheduleFromDeal(scheduledGame(versions, { ...stage, terms }), classicPace(cabin, 'UTC'), 0);
  expect(schedule.at(-1).phase).toEqual({ kind: 'day', number: lastDay });
});
