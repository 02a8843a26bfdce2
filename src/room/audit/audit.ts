import * as v from 'valibot';
import { fromBase64Url } from '../../crypto/bytes';
import type { Game } from '../../engine/core';
import { findGame } from '../device/device';
import { revealIn, type Evidence } from '../device/evidence';
import { gameKeys } from '../host/game-keys';
import { isBot } from '../record/seating';
import type { Entry, HostEntry } from '../wire/entry';
import { shownName, shownNames } from '../wire/text';
import { firstEquivocation, forkRemarks, isHostsOwn } from './forks';
import { isDoubt, markOf } from './mark';
import { Replayer } from './replayer';
import type { Fault, Remark, Report } from './types';

type Unmarked = Omit<Report, 'mark'>;

const canDeal = (game: Game, { setup, seats: { length } }: Entry<'table'>) =>
  v.is(game.setupSchema, setup) &&
  length >= game.players.min &&
  length <= game.players.max &&
  game.setupProblem(setup, length) === null;

function botRemarks({ table, chain }: Evidence): Remark[] {
  const taken = chain.flatMap((entry) => (entry.kind === 'handover' && isBot(entry.to) ? entry.seat : []));
  const seats = table.seats.flatMap((holder, seat) => (isBot(holder) || taken.includes(seat) ? seat : []));
  return seats.length > 0 ? [{ kind: 'bots', seats }] : [];
}

const masterRemarks = ({ table: { master } }: Evidence): Remark[] =>
  master ? [{ kind: 'master', name: shownName(master.name) }] : [];

function dealerRemarks({ table, chain, others }: Evidence): Remark[] {
  const holders = [...table.seats, ...chain.flatMap((entry) => (entry.kind === 'handover' ? entry.to : []))];
  const hadNoSeat = (host: string) => !holders.some(({ key }) => key === host);
  const successions = chain.filter((entry) => entry.kind === 'succession');
  const hasDealt = table.dealer && hadNoSeat(table.signer);
  if (!hasDealt && !successions.some(({ organiser, host }) => organiser && hadNoSeat(host.key))) return [];
  // A host whose branch lost has held the secret all the same.
  const hadRival = others.some(({ kind, round }) => kind === 'succession' && round === table.round);
  return [{ kind: 'dealer', throughout: successions.length === 0 && !hadRival }];
}

/** The fault for a host that signed a second version of `equivocation`, dated to the phase in which that happened. */
function twoResults({ chain }: Evidence, equivocation: HostEntry): Fault {
  const before = chain.slice(0, Math.max(0, chain.indexOf(equivocation)));
  return { kind: 'two-results', phase: before.findLast((entry) => entry.kind === 'result')?.turn.phase ?? null };
}

/**
 * Replays a game from its revealed secret and the signed declarations, and compares every result, receipt and sealed
 * part with the replay. The evidence's signatures must already have been checked. `pause` is awaited between entries,
 * so that a page can stay responsive.
 */
export async function audit(
  evidence: Evidence,
  games: readonly Game[],
  pause: () => Promise<void> | void = () => undefined,
): Promise<Report> {
  const report = await check(evidence, games, pause);
  return { ...report, mark: markOf(evidence, report.fault, report.remarks) };
}

async function check(evidence: Evidence, games: readonly Game[], pause: () => Promise<void> | void): Promise<Unmarked> {
  const { table, chain } = evidence;
  const names = shownNames(table.seats);
  const unchecked: Omit<Unmarked, 'status'> = {
    id: table.id,
    game: table.game,
    names,
    fault: null,
    remarks: [
      ...masterRemarks(evidence),
      ...dealerRemarks(evidence),
      ...forkRemarks(evidence),
      ...botRemarks(evidence),
    ],
    checked: { results: 0, declarations: 0 },
    replay: null,
  };
  if (!isHostsOwn(evidence)) return { ...unchecked, status: 'failed', fault: { kind: 'usurped', phase: null } };
  const equivocation = firstEquivocation(evidence);
  const equivocationFault = equivocation ? twoResults(evidence, equivocation) : null;
  const stop = (status: Report['status'], fault: Fault | null = null): Unmarked =>
    equivocationFault ? { ...unchecked, status: 'failed', fault: equivocationFault } : { ...unchecked, status, fault };

  const game = findGame(games, table);
  if (!game) return stop('unsupported');
  const reveal = revealIn(evidence);
  if (!reveal) return stop('unrevealed');
  const keys = gameKeys(fromBase64Url(reveal.secret));
  if (keys.commitment !== table.commitment || keys.box.key !== table.box) {
    return stop('failed', { kind: 'wrong-reveal', phase: null });
  }
  if (!canDeal(game, table)) return stop('failed', { kind: 'dice', phase: null });

  const replayer = new Replayer(evidence, game, keys);
  let fault: Fault | null = null;
  for (const entry of chain) {
    const { phase } = replayer;
    const finding = entry === equivocation ? equivocationFault : await replayer.take(entry);
    fault = finding && { ...finding, phase };
    if (fault) break;
    await pause();
  }
  fault ??= equivocationFault;

  const { dealt, steps, checked } = replayer;
  const isUnfinished = !fault && !(steps.length > 0 && game.turn(steps.at(-1)?.after).winner);
  const remarks = [
    ...replayer.remarks,
    ...unchecked.remarks,
    ...(isUnfinished ? [{ kind: 'unfinished' as const }] : []),
  ];
  return {
    ...unchecked,
    status: fault ? 'failed' : remarks.some(isDoubt) ? 'qualified' : 'verified',
    fault,
    remarks,
    checked,
    replay: dealt === undefined ? null : { game, setup: table.setup, names, dealt, steps },
  };
}
