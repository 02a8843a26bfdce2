/** The steps from a lobby to a deal, as drafts of the host's next entry. */
import { fromText } from '../../crypto/bytes';
import { findGame, type Device } from '../device';
import { awaitedForDeal, commitmentOf, noncesFor, seated, startProblem } from '../seating';
import { sharingSeats } from '../succession';
import type { Entry, HostDraft } from '../wire/entry';
import { dealShares } from '../wire/secrets';
import { gameKeys, gameSecret } from './game-keys';
import type { Referee } from './referee';
import { draftResult } from './result';
import type { Terms } from './terms';

export function draftLobby({ seed, install }: Device, round: number, terms: Terms, starting: boolean): HostDraft {
  const { game, rules, setup, pace } = terms;
  const { commitment, box } = gameKeys(gameSecret(seed, round, install));
  return { kind: 'lobby', round, game, rules, setup, pace, commitment, box: box.key, starting };
}

/**
 * First the table, once everyone has committed to a nonce; then the deal, once they have opened them. `referee` exists
 * once there is a table, and `anyway` waits for nobody. Null if nothing is due.
 */
export async function nextStepToDeal(
  device: Device,
  lobby: Entry<'lobby'>,
  referee: Referee | undefined,
  anyway: boolean,
): Promise<{ draft: HostDraft; basis?: Entry[] } | null> {
  const { ledger, games } = device;
  const game = findGame(games, lobby);
  if (!game || !lobby.starting) return null;
  const players = seated(ledger.record.members, game);
  if (!referee && startProblem(game, lobby.setup, players.length)) {
    return { draft: draftLobby(device, lobby.round, lobby, false) };
  }
  if (!anyway && awaitedForDeal(ledger, game).length > 0) return null;

  if (!referee) {
    const { round, rules, setup, pace, commitment, box } = lobby;
    const seats = players.map(({ plays, order, ...holder }) => ({
      ...holder,
      commitment: commitmentOf(ledger, lobby, holder.key),
    }));
    return { draft: { kind: 'table', round, game: game.id, rules, setup, pace, commitment, box, seats } };
  }
  const entries = noncesFor(ledger, referee.table);
  const nonces = entries.map((entry) => entry?.nonce ?? null);
  const sharing = sharingSeats(referee.table);
  const dealt = sharing.length > 0 ? await dealShares(fromText(referee.keys.secret), sharing.length) : [];
  const shares = nonces.map((_, seat) => dealt[sharing.indexOf(seat)]);
  return {
    draft: await draftResult(referee, referee.deal(nonces), device.now(), { nonces, shares }),
    basis: entries.filter((entry) => entry !== undefined),
  };
}
