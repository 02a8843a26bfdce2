import { expect, test } from 'vitest';
import { botFor } from '../../../src/bots';
import { fitTo } from '../../../src/room/local/bot-talk';
import { withSeededCrypto } from '../../support/chaos-crypto';
import { lobby } from '../../support/memory-room';

const seeded = (title, story) => test(title, () => withSeededCrypto(title, story));

/** Two people and five bots, as the first day of Forest Fuss opens. */
async function firstDay({ think = botFor('forest').think, format = 2 } = {}) {
  const room = await lobby(2, { format });
  room.botFor = () => ({ think });
  await room.host.commands((host) => host.lodge(['A', 'B', 'C', 'D', 'E'], true));
  await room.host.commands((host) => host.start());
  await room.endPhase();
  return { room, guest: room.phones[1] };
}

seeded('a guest’s phone gets a bot’s reason before the ballot that it explains', async () => {
  const { room, guest } = await firstDay();
  const unexplained = [];
  // The entries are handed over one at a time, in the order in which the host made them.
  guest.online = false;
  await room.wait(16, 1);
  for (const envelope of room.host.held.values()) {
    if (!guest.receive([envelope])) continue;
    const { ballots, chat } = guest.now;
    const isExplained = ({ seat, vote }) =>
      chat.some(({ by, claim }) => by === seat && claim.seat === vote && claim.because);
    unexplained.push(...ballots.filter((ballot) => !isExplained(ballot)));
  }
  expect(guest.now.ballots.length).toBeGreaterThan(2);
  expect(unexplained).toEqual([]);
});

seeded('a bot that is ready answers each "Why?" within two seconds, however often it is asked', async () => {
  const { room, guest } = await firstDay();
  await room.wait(24, 2);
  const [{ seat, vote }] = guest.now.ballots;
  expect(guest.now.ready).toContain(seat);
  const answers = () => guest.now.chat.filter(({ by, claim }) => by === seat && claim.to === guest.seat);
  for (let asked = 1; asked <= 10; asked++) {
    await guest.does((player) => player.claim(guest.seat, { kind: 'why', seat }));
    expect(answers()).toHaveLength(asked - 1);
    await room.wait(2, 2);
    expect(answers()).toHaveLength(asked);
  }
  await room.wait(4, 2);
  expect(answers().map(({ claim }) => claim.seat)).toEqual(Array(10).fill(vote));
  expect(guest.now.ready).toContain(seat);
});

seeded('a new host’s bots have the temperaments that the old one’s had', async () => {
  const salts = [];
  const { room, guest } = await firstDay({ think: ({ salt }) => (salts.push(salt), []) });
  await guest.inherits((one) => one.endorse(guest.key));
  await room.host.commands((host) => host.handHosting(guest.key));
  const before = salts.length;
  await room.wait(12, 4);
  expect(guest.view.isHost).toBe(true);
  expect(salts.length).toBeGreaterThan(before);
  expect([...new Set(salts)]).toEqual([expect.any(Number)]);
});

seeded('in a game of format 1 bots vote, and say only what an older app can read', async () => {
  const { room, guest } = await firstDay({ format: 1 });
  await room.wait(24, 2);
  const claims = guest.now.chat.map(({ claim }) => claim);
  for (const { vote } of guest.now.ballots) expect(claims).toContainEqual({ kind: 'suspect', seat: vote });
  expect(guest.now.ballots.length).toBeGreaterThan(2);
  expect(claims.filter(({ kind, because, instead }) => kind === 'pass' || because || instead !== undefined)).toEqual(
    [],
  );
  expect(guest.now.ready.toSorted()).toEqual(guest.play.bots);
});

seeded('on one phone, bots see no ballot of a phase until the people are shown them', async () => {
  const room = await lobby(1);
  const { host } = room;
  let seen;
  room.isUntimed = true;
  room.botFor = () => ({ think: ({ phases }) => ((seen = phases.at(-1).ballots), []) });
  await host.restart();
  await host.commands((it) => it.lodge(['Ann'], false));
  await host.commands((it) => it.lodge(['A', 'B', 'C'], true));
  await host.commands((it) => it.start());
  host.session.showBallots(0);
  await room.endPhase();
  await host.declares({ vote: 2 });
  await room.wait(8, 8);
  expect(seen).toEqual([]);
  host.session.showBallots(1);
  await room.wait(3);
  expect(seen).toEqual([{ seat: host.seat, vote: 2 }]);
});

const because = { kind: 'voted-herbivore', seat: 3, day: 1 };
const INTENTS = [
  { claim: { kind: 'role', role: 'hare' } },
  { claim: { kind: 'pass', because: { kind: 'no-grounds' } } },
  { claim: { kind: 'suspect', seat: 2, because, instead: 4 } },
  { move: { vote: 2 } },
  { claim: { kind: 'suspect', seat: 2, because, to: 0 } },
].map((intent) => ({ seat: 1, ...intent }));
const fitted = (audience) => fitTo(audience, INTENTS).map(({ claim, move }) => claim ?? move);

test('as a clone in a person’s seat it says only what a person can tap', () => {
  expect(fitted({ isFirstFormat: false, posesAsPerson: true })).toStrictEqual([
    { kind: 'role', role: 'hare' },
    { kind: 'pass', because: { kind: 'no-grounds' } },
    { kind: 'suspect', seat: 2, because: { kind: 'voted-herbivore', seat: 3 } },
    { vote: 2 },
  ]);
});
