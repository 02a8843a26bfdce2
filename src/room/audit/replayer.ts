import type { Game, Phase } from '../../engine/core';
import type { Evidence } from '../device/evidence';
import type { GameKeys } from '../host/game-keys';
import { Referee } from '../host/referee';
import { extend, openPhase, type RoomRecord, type RoundRecord } from '../record/record';
import { isSameLocalPlayer, mayTakeSeat } from '../record/seating';
import type { Entry, HostEntry } from '../wire/entry';
import { cleanLine } from '../wire/text';
import { checkNonces, nonceRemarks } from './dice';
import { recordAtTable } from './forks';
import { ReceiptCheck } from './receipts';
import { checkHandover, checkResult } from './results';
import { checkScoreSheet } from './score-sheet';
import type { Finding, Remark, Step } from './types';

/**
 * Replays one game as an honest host would have run it, and compares each entry of the chain with that.
 * Invariant: until `take` has returned a finding, everything in the chain so far agrees with the rules.
 */
export class Replayer {
  readonly steps: Step[] = [];
  readonly remarks: Remark[] = [];
  readonly checked = { results: 0, declarations: 0 };
  private readonly record: RoomRecord;
  private readonly round: RoundRecord;
  private readonly referee: Referee;
  private readonly declarations: Entry<'declaration'>[];
  private receipts: ReceiptCheck | undefined;

  constructor(
    private readonly evidence: Evidence,
    game: Game,
    keys: GameKeys,
  ) {
    this.record = recordAtTable(evidence);
    this.round = this.record.rounds.at(-1) as RoundRecord;
    this.referee = new Referee(this.round, evidence.table, game, keys);
    this.declarations = evidence.others.filter((entry) => entry.kind === 'declaration');
  }

  /** The game's state right after the deal. Undefined before the deal. */
  get dealt(): unknown {
    const [first] = this.round.phases;
    return first && this.referee.opening(first).state;
  }

  /** The phase that is being played. */
  get phase(): Phase | null {
    return openPhase(this.round)?.result.turn.phase ?? null;
  }

  /**
   * Checks the chain's next entry. One that the record ignores changed nothing for any player, so it is not checked.
   */
  async take(entry: HostEntry): Promise<Finding | null> {
    const { record, round, referee } = this;
    const open = openPhase(round);
    const phases = round.phases.length;
    const isInPhase = open && entry.round === open.result.round && 'phase' in entry && entry.phase === phases - 1;
    const mayHandOver = entry.kind === 'handover' && mayTakeSeat(round, entry.seat, entry.to.key);
    const formerHolders = round.holders;
    extend(record, entry);

    if (entry.kind === 'result' && round.phases.length > phases) return this.takeResult(entry);
    if (entry.kind === 'receipt' && isInPhase) {
      this.checked.declarations += entry.receipts.length;
      return this.receipts?.check(entry) ?? null;
    }
    if (entry.kind === 'handover' && open && round.handovers.at(-1) === entry) {
      const { seat, to } = entry;
      if (!isSameLocalPlayer(formerHolders[seat], to)) {
        this.remarks.push({ kind: 'handover', phase: open.result.turn.phase, seat, to: cleanLine(to.name) });
      }
      return mayHandOver ? checkHandover(referee, open, entry) : { kind: 'keys', seat };
    }
    return null;
  }

  private async takeResult(entry: Entry<'result'>): Promise<Finding | null> {
    const { round, referee, evidence } = this;
    const [closed, phase] = [round.phases[entry.phase - 1], round.phases[entry.phase]];
    if (!phase) return null;
    if (closed) {
      const { state: after, events } = referee.opening(phase);
      this.steps.push({ before: referee.opening(closed).state, queue: referee.standing(closed).queue, events, after });
      this.remarks.push(...((await this.receipts?.remarks()) ?? []));
    } else {
      const finding = checkNonces(evidence.table, entry.nonces);
      if (finding) return finding;
      this.remarks.push(...nonceRemarks(evidence, entry.nonces));
    }
    this.receipts = new ReceiptCheck(referee, phase, this.declarations);
    this.checked.results++;
    return (await checkResult(referee, phase)) ?? checkScoreSheet(referee, phase);
  }
}
