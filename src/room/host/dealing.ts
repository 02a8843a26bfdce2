/** The steps from a lobby to a deal, as drafts of the host's next entry. */
import { fromBase64Url } from '../../crypto/bytes';
import { findGame, type Device } from '../device/device';
import { gameSecret } from '../device/game-secret';
import type { Ledger } from '../ledger';
import { nextMaster } from '../record/master';
import { awaitedForDeal, commitmentOf, noncesFor, seated, startProblem } from '../record/seating';
import { sharingSeats } from '../record/succession';
import type { Entry, HostDraft, Lobby, Terms } from '../wire/entry';
import { sealSecret } from '../wire/secrets';
import { dealShares } from '../wire/shares';
import { gameKeys } from './game-keys';
import { haveMovedOn } from './holds';
import type { Referee } from './referee';
import { draftResult } from './result';

export function draftLobby(
  { seed, install }: Device,
  round: number,
  terms: Terms,
  starting: boolean,
): HostDraft & { kind: 'lobby' } {
  const { game, rules, setup, pace } = terms;
  const { commitment, box } = gameKeys(gameSecret(seed, round, install));
  return { kind: 'lobby', round, game, rules, setup, pace, commitment, box: box.key, starting };
}

/**
 * The checkpoint before which the deal tells every device to archive. Archiving can't be undone, so the host must be
 * sure that its version of the last game is the one that the players follow. Until half of that game's guests have
 * committed to a later lobby, it names the checkpoint before.
 */
function checkpointToKeepFrom(ledger: Ledger) {
  const { checkpoints, rounds } = ledger.record;
  const before = rounds[(checkpoints.at(-1)?.round ?? 0) - 1];
  const checkpoint = checkpoints.at(!before || haveMovedOn(ledger, before) ? -1 : -2);
  return checkpoint?.round ? checkpoint : undefined;
}

/**
 * Drafts the table once everyone has committed to a nonce, and then the deal once they have opened them. `referee`
 * exists once there is a table. With `anyway` it waits for nobody. Null if nothing is due.
 */
export async function nextStepToDeal(
  device: Device,
  lobby: Lobby,
  referee: Referee | undefined,
  anyway: boolean,
  checkClock: () => Promise<void>,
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
    const dealer = ledger.record.organiser ? true : undefined;
    const table = { kind: 'table', round, game: game.id, rules, setup, pace, commitment, box, seats, dealer } as const;
    return { draft: ledger.format === 1 ? table : { ...table, format: 2, master: nextMaster(ledger.record) } };
  }
  const entries = noncesFor(ledger, referee.table);
  const nonces = entries.map((entry) => entry?.nonce ?? null);
  const sharing = sharingSeats(referee.table);
  const secret = fromBase64Url(referee.keys.secret);
  const dealt = sharing.length > 0 ? await dealShares(secret, sharing.length) : [];
  const shares = nonces.map((_, seat) => dealt[sharing.indexOf(seat)]);
  await checkClock();
  const deal = await draftResult(referee, referee.deal(nonces), device.now(), { nonces, shares });
  const { master, round } = referee.table;
  const forMaster = master && sealSecret(referee.keys.box, master.box, round, secret);
  return {
    draft: { ...deal, forMaster, keepFrom: checkpointToKeepFrom(ledger)?.id },
    basis: entries.filter((entry) => entry !== undefined),
  };
}
