import { expect, test } from 'vitest';
import { forest, versions } from '../../src/engine/forest';
import { GAMES } from '../../src/engine/games';
import { audit } from '../../src/room/audit/audit';
import { hasReminders } from '../../src/room/reminders/pace';
import { secondsFor } from '../../src/room/wire/pace';
import { dealt, forestAt, lobby } from '../support/memory-room';

const withRules = (rules) => ({
  setup: { specials: { wolf: 2, fox: 0, beaver: 0, mole: 1 }, revealRoles: false, ...rules },
  hostPlays: false,
});
const secondsOf = ({ now }) => (now.timer.deadline - now.opened) / 1000;
const paceOf = (night) => ({ kind: 'live', seconds: { night, day: 180 } });

test('the first night is half as long as the others, with a floor that never makes it longer', () => {
  const first = (night) => secondsFor(paceOf(night), forest, { kind: 'night', number: 1 });
  expect([15, 30, 45, 60, 3600].map(first)).toEqual([15, 20, 23, 30, 1800]);
});

test.each([
  [2, [45, 180, 90]],
  [1, [90, 180, 90]],
])('under rules %i, night 1, day 1 and night 2 last %j seconds', async (rules, lengths) => {
  const room = await dealt(5, { rules, pace: paceOf(90) });
  for (const length of lengths) {
    expect(secondsOf(room.host)).toBe(length);
    await room.endPhase();
  }
});

test('a pace that doesn’t time a run-off or last words gives them their usual lengths, and nobody need come', async () => {
  const room = await forestAt(1, { ...withRules({ tie: 'runoff', lastWords: true }), pace: paceOf(60) });
  const { host, mole, wolves, hares } = room;
  await mole.declares({ vote: wolves[0].seat });
  await wolves[0].declares({ vote: mole.seat });
  await room.endPhase();
  expect([host.now.turn.phase.kind, secondsOf(host)]).toEqual(['runoff', 60]);
  await hares[0].declares({ vote: hares[1].seat });
  expect(hares[0].now.voices[0].ballot.last.progress).toBe('bad-choice');
  await mole.declares({ vote: wolves[0].seat });
  wolves[0].online = false;
  await room.endPhase();

  expect([host.now.turn.phase.kind, secondsOf(host)]).toEqual(['last-words', 30]);
  await room.wait(33);
  expect(host.now.news).toEqual([{ type: 'exiled', who: wolves[0].seat, role: 'wolf' }]);
});

test('last words are the speaker’s alone, and end when the speaker is ready or removed', async () => {
  const room = await forestAt(1, withRules({ lastWords: true }));
  const { host, mole, wolves } = room;
  await mole.declares({ vote: wolves[0].seat });
  await room.endPhase();
  await expect(mole.does((player) => player.say(mole.seat, 'Hush'))).rejects.toThrow();
  await wolves[0].does((player) => player.say(wolves[0].seat, 'It was not me'));
  expect(mole.now.chat.map(({ text }) => text)).toEqual(['It was not me']);
  await wolves[0].isReady();
  expect(host.now.turn.phase).toEqual({ kind: 'night', number: 2 });

  await room.endPhase();
  await mole.declares({ vote: wolves[1].seat });
  await room.endPhase();
  await host.commands((commands) => commands.remove(wolves[1].key));
  expect(mole.now.turn.winner).toBe('herbivores');
  expect((await audit(mole.play.evidence(), GAMES)).status).toBe('verified');
});

test('a released lobby keeps rules 1, and takes house rules only together with rules 2', async () => {
  const { host } = await lobby(5, { format: 1, rules: versions[1].rules });
  const turnOn = (rules) =>
    host.commands((commands) =>
      commands.configure((terms) => ({ ...terms, rules, setup: { ...terms.setup, parity: true } })),
    );
  await expect(turnOn(1)).rejects.toThrow('bad-terms');
  await turnOn(2);
  await host.commands((commands) => commands.start());
  expect(host.view.stage).toMatchObject({ kind: 'play', terms: { rules: 2, setup: { parity: true } } });
});

test('a slow game keeps its reminders, however short its last words are', () => {
  expect(hasReminders({ kind: 'live', seconds: { night: 900, day: 900, 'last-words': 30 } })).toBe(true);
});
