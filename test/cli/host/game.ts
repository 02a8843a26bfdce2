// A game of Forest Fuss among five people, which the real command deals.
import { expect } from 'vitest';
import { createRelay } from '../../../src/cli/server/relay';
import { GAMES } from '../../../src/engine/games';
import { audit } from '../../../src/room/audit/audit';
import { letItHost, roomAt, scratchFolder, siteOnLoopback, startDealer, until } from '../../support/dealer-command';

export const playOf = ({ session }) => session.view().stage.play;

/** Ends phase after phase, and waits for the verdict. */
export async function playOut(organiser) {
  const opened = (index) => until(() => playOf(organiser)?.phases[index]);
  for (let index = playOf(organiser)?.now.index ?? 0; !(await opened(index)).turn.winner; index++) {
    // A host holds a game whose results have reached nobody.
    await until(() => organiser.isShared(organiser.ledger.record.head));
    await organiser.session.asHost((it) => it.endPhase(index));
  }
  return until(async () => {
    const report = await audit(playOf(organiser).evidence(), GAMES);
    return report.status !== 'unrevealed' && report;
  });
}

/** The dealer reaches the relay through a site of its own, so that the players can be cut off while it is not. */
export async function dealtGame({ data = scratchFolder(), ...options } = {}) {
  const [site, dealersSite] = await Promise.all([siteOnLoopback(), siteOnLoopback()]);
  dealersSite.relay.close();
  dealersSite.relay = site.relay;
  const { host: organiser, guests, admit, link } = await roomAt(site, ['Ann', 'Bob', 'Cy', 'Di']);
  const dealer = startDealer([link().replace(site.url, dealersSite.url), '--data', data], options);
  const players = [organiser, ...guests];
  const allReach = (index) => until(() => players.every((one) => playOf(one)?.phases[index]?.view));
  // No timer may end a phase behind a slow test's back.
  const pace = { kind: 'live', seconds: { night: 3600, day: 3600 } };
  await organiser.session.asHost((it) => it.configure((terms) => ({ ...terms, pace })));
  await letItHost(organiser);
  await organiser.session.asHost((it) => it.start());
  await allReach(0);

  const declare = (player, index, move) =>
    player.session.asPlayer((it) => it.declare(index, playOf(player).seat, move));
  const mole = players.find((one) => playOf(one).now.view.role === 'mole');
  const voters = guests.slice(0, 2);
  const isNight = (index) => index % 2 === 0;
  const progressIn = (index) =>
    (isNight(index) ? [mole] : voters).map(
      (player) => playOf(player).phases[index].voices[0][isNight(index) ? 'action' : 'ballot'].last?.progress,
    );

  return {
    data,
    dealer,
    organiser,
    players,
    admit,
    allReach,

    /** By night the Mole digs. By day someone speaks, and two vote for each other, so that nobody goes. */
    async move(index) {
      if (isNight(index)) {
        const [on] = playOf(mole).now.voices[0].menu.actions[0].on;
        return declare(mole, index, { do: 'dig', on });
      }
      await voters[0].session.asPlayer((it) => it.say(playOf(voters[0]).seat, `Said in phase ${index}`));
      await until(() => playOf(voters[1]).now.chat.length > 0);
      for (const [i, voter] of voters.entries()) await declare(voter, index, { vote: playOf(voters[1 - i]).seat });
    },

    areMovesAccepted: (index) => progressIn(index).every((progress) => progress === 'accepted'),
    areMovesSent: (index) => progressIn(index).every((progress) => ['sent', 'accepted'].includes(progress)),

    /** Checks that the phase's moves and talk are in its result, and that no player holds a second one. */
    expectOneResultOf(index) {
      const { phases } = playOf(mole);
      if (isNight(index)) expect(phases[index + 1].notices).toContainEqual(expect.objectContaining({ type: 'team' }));
      else {
        expect(phases[index + 1].news[0].ballots).toHaveLength(2);
        expect(phases[index].chat.map(({ text }) => text)).toEqual([`Said in phase ${index}`]);
      }
      const bodies = players.flatMap(({ sync }) => sync.entries().map(({ body }) => Buffer.from(body).toString()));
      const results = [...new Set(bodies)].map((body) => JSON.parse(body)).filter(({ kind }) => kind === 'result');
      expect(results.filter(({ phase }) => phase === index + 1)).toHaveLength(1);
    },

    /** Gives the dealer an empty relay, which the players can't reach until they are let back. */
    wipeRelay() {
      site.relay.close();
      [site.relay, dealersSite.relay] = [null, createRelay()];
    },
    letPlayersBack() {
      site.relay = dealersSite.relay;
      for (const player of players) player.reconnect();
    },
  };
}
