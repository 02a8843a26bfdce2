import { describe, expect, test } from 'vitest';
import { cabin } from '../../../src/engine/cabin';
import { openingState } from '../../../src/engine/cabin/deal';
import { inPersonsManner } from '../../../src/room/local/clone-voice';
import { loadedModules } from '../../../src/room/session/loaded-modules';
import { withSeededCrypto } from '../../support/chaos-crypto';
import { lobby } from '../../support/memory-room';
import { repeats } from '../../support/sample';

const seeded = (title, story) => test(title, { timeout: 120_000 }, () => withSeededCrypto(title, story));
const names = (count) => Array.from({ length: count }, (_, i) => `Bot ${i}`);
const SOLO_GAMES = repeats(5, 3);

/** Whether anyone dies in the first five days of a solo game, in which the person does nothing. */
async function hasEarlyDeath() {
  const room = await lobby(1, { game: 'cabin' });
  room.isUntimed = true;
  const { host } = room;
  await host.restart();
  await host.commands((it) => it.lodge(names(10), true));
  await host.commands((it) => it.start());
  const hasDeath = () => host.now.board.characters.some(({ alive }) => !alive);
  while (!hasDeath() && host.now.board.day <= 5 && !host.now.turn.winner) await room.endPhase();
  return hasDeath();
}

seeded(`someone dies early in most of ${SOLO_GAMES} solo games`, async () => {
  const most = Math.ceil(SOLO_GAMES / 2);
  let deadly = 0;
  for (let game = 0; game < SOLO_GAMES && deadly < most; game++) if (await hasEarlyDeath()) deadly++;
  expect(deadly).toBe(most);
});

const [HOST, GUEST, BOT, OTHER_BOT] = [0, 1, 2, 3];

/**
 * Two people and six bots, on a first morning that locks someone up, with a clone already made. In the `mode` "shared"
 * the second person shares the host's phone, and in "one phone" there is no other device either.
 */
async function morningWithClone(clone, cloner, mode = null) {
  const game = {
    ...cabin,
    deal(setup, players) {
      const hands = Array.from({ length: players }, (_, seat) => ({
        role: 'classmate',
        side: seat > 5 ? 'baddies' : 'graduates',
      }));
      const state = openingState(setup, hands);
      Object.assign(state.characters[clone], { life: 'clone', cloner });
      return { ...state, phase: { kind: 'morning', number: 1 }, today: { ...state.today, question: 'lock' } };
    },
  };
  const room = await lobby(mode ? 1 : 2, { game: 'cabin' });
  room.isUntimed = mode === 'one phone';
  for (const phone of room.phones) {
    phone.modules = loadedModules([game], (id) => room.botFor(id));
    await phone.restart();
  }
  if (mode) await room.host.commands((host) => host.lodge(['Ann'], false));
  await room.host.commands((host) => host.lodge(names(6), true));
  await room.host.commands((host) => host.start());
  const [host, guest] = room.phones;
  return {
    room,
    guest,
    lines: () => host.now.chat.filter(({ by }) => by === clone).map(({ claim, text }) => claim ?? text),
    ballot: () => host.now.ballots.find(({ seat }) => seat === clone)?.vote,
    ask: () => host.does((player) => player.claim(HOST, { kind: 'why', seat: clone })),
  };
}

const opinionsIn = (lines) => lines.filter(({ kind }) => kind === 'suspect');

for (const [whose, cloner] of [
  ['a bot’s', OTHER_BOT],
  ['a person’s', GUEST],
]) {
  seeded(`${whose} clone in a bot’s seat says why, votes and answers as soon as any bot`, async () => {
    const { room, lines, ballot, ask } = await morningWithClone(BOT, cloner);
    await room.wait(8, 2);
    const [opinion] = opinionsIn(lines());
    expect(opinion).toMatchObject({ seat: ballot(), because: {} });
    await ask();
    await room.wait(2, 2);
    expect(lines().at(-1)).toEqual({ ...opinion, to: HOST });
  });
}

describe('a person who takes a hand in their clone of a bot', () => {
  seeded('casts its ballot, which the bot explains and leaves alone', async () => {
    const { room, guest, lines, ballot, ask } = await morningWithClone(BOT, GUEST);
    await guest.declares({ vote: HOST }, BOT);
    await room.wait(12, 4);
    await ask();
    await room.wait(2, 2);
    expect(ballot()).toBe(HOST);
    expect(opinionsIn(lines())).toMatchObject([
      { seat: HOST, because: {} },
      { seat: HOST, because: {}, to: HOST },
    ]);
  });

  seeded('speaks for it, and the bot votes as they said and adds nothing until it is asked', async () => {
    const { room, guest, lines, ballot, ask } = await morningWithClone(BOT, GUEST);
    const claim = { kind: 'suspect', seat: HOST, because: { kind: 'quiet' } };
    await guest.does((player) => player.claim(BOT, claim));
    await room.wait(12, 4);
    expect([lines(), ballot()]).toEqual([[claim], HOST]);
    await ask();
    await room.wait(2, 2);
    expect(lines()).toEqual([claim, { ...claim, to: HOST }]);
  });
});

seeded('a bot’s clone of a person who tapped no lines votes in silence, and takes its time to answer', async () => {
  const { room, lines, ballot, ask } = await morningWithClone(GUEST, BOT);
  while (ballot() === undefined) await room.wait(10, 10);
  await room.wait(4, 4);
  await ask();
  await room.wait(3, 3);
  expect(lines()).toEqual([]);
  await room.wait(12, 6);
  expect(lines()).toEqual([{ kind: 'suspect', seat: ballot(), because: expect.any(Object) }]);
});

seeded('on one phone a clone of a person only votes, and a person’s clone of a bot talks as bots do', async () => {
  const [ofPerson, ofBot] = [
    await morningWithClone(GUEST, BOT, 'one phone'),
    await morningWithClone(BOT, GUEST, 'one phone'),
  ];
  for (const { room, ask } of [ofPerson, ofBot]) {
    await room.wait(12, 4);
    await ask();
    await room.wait(2, 2);
  }
  expect([ofPerson.lines(), ofPerson.ballot()]).toEqual([[], expect.any(Number)]);
  expect(opinionsIn(ofBot.lines())).toContainEqual(expect.objectContaining({ seat: ofBot.ballot(), to: HOST }));
});

seeded('bots see nothing of a sharer’s clone until the shared phone shows it', async () => {
  const { room } = await morningWithClone(GUEST, HOST, 'shared');
  const { host } = room;
  let seen;
  room.botFor = () => ({ think: ({ phases }) => ((seen = phases.at(-1)), []) });
  const claim = { kind: 'suspect', seat: BOT };
  await host.does((player) => player.claim(GUEST, claim));
  await host.declares({ vote: BOT }, GUEST);
  await room.wait(8, 8);
  expect(seen).toMatchObject({ ballots: [], claims: [] });
  host.client.phone.take(host.view.members[GUEST].key);
  await room.wait(3);
  expect(seen).toMatchObject({ ballots: [{ seat: GUEST, vote: BOT }], claims: [{ seat: GUEST, claim }] });
});

test('a clone of a person taps the kinds of line that its person did, one at a time and after its ballot', () => {
  const because = { kind: 'hunch' };
  const [plan, opinion, vote] = [
    { seat: 1, claim: { kind: 'plan', do: 'install' } },
    { seat: 1, claim: { kind: 'suspect', seat: 2, because } },
    { seat: 1, move: { vote: 2 } },
  ];
  const phase = (kind, ...claims) => ({
    turn: { phase: { kind } },
    claims: claims.map((claim) => ({ seat: 1, claim })),
  });
  const after = (habit, intents) =>
    inPersonsManner(intents, { phases: [phase('morning', habit), phase('night', plan.claim), phase('morning')] }, 1);
  const bare = { kind: 'suspect', seat: 4 };
  expect(after(bare, [plan, opinion, vote])).toEqual([vote]);
  expect(after(bare, [plan, opinion])).toEqual([{ seat: 1, claim: { kind: 'suspect', seat: 2 } }]);
  expect(after({ ...bare, because }, [plan, opinion])).toEqual([opinion]);
  expect(after(plan.claim, [plan, opinion])).toEqual([plan]);
});
