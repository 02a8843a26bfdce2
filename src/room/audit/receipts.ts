/** Compares the host's receipts with what the players signed. */
import { toBase64Url } from '../../crypto/bytes';
import { publicSide } from '../host/receipts';
import { after, NOTHING_STANDS, type Referee } from '../host/referee';
import { seatOf, type PhaseRecord } from '../record/record';
import { openVerdict, slotFor, type Statement } from '../wire/declaration';
import type { Entry, Receipt } from '../wire/entry';
import { secondsFor } from '../wire/pace';
import { same } from '../wire/same';
import type { Signed } from '../wire/signed-value';
import { decisiveMoves, type SignedMove } from './order';
import type { Finding, Remark } from './types';

const moveIn = ({ value: { says } }: Signed<Statement>) => ('move' in says ? says.move : undefined);

/** Checks one phase's receipts, in the order in which they were given. */
export class ReceiptCheck {
  private standing = NOTHING_STANDS;
  private readonly receipted = new Set<string>();
  /** The receipted moves that their players signed, in the order of their receipts. */
  private readonly moves: SignedMove[] = [];
  private readonly held: Map<string, Entry<'declaration'>>;

  constructor(
    private readonly referee: Referee,
    private readonly phase: PhaseRecord,
    declarations: readonly Entry<'declaration'>[],
  ) {
    const own = declarations.filter((entry) => entry.phase === phase.result.phase);
    this.held = new Map(own.map((entry) => [entry.id, entry]));
  }

  /** Call it before the record takes any later entry, since a later handover would change who may sign for a seat. */
  async check(entry: Entry<'receipt'>): Promise<Finding | null> {
    let lastAt = 0;
    for (const receipt of entry.receipts) {
      const { seat } = receipt;
      const moveRecord = this.referee.moveRecord(this.phase, receipt);
      const held = this.held.get(receipt.declaration);
      const sent = held && (await this.open(held));
      if (
        sent &&
        (sent.seat !== seat || !moveRecord || toBase64Url(sent.signed.plain) !== toBase64Url(moveRecord.signed.plain))
      ) {
        return { kind: 'dropped', seat: sent.seat, move: moveIn(sent.signed) };
      }
      if (!moveRecord) return { kind: 'invented', seat };

      const { signed, accepted } = moveRecord;
      const kind = signed.value.at < lastAt ? 'reordered' : await this.judge(receipt, signed, accepted);
      if (kind) return { kind, seat, move: moveIn(signed) };
      lastAt = signed.value.at;
      this.receipted.add(receipt.declaration);
      const move = moveIn(signed);
      const isRepeat = this.standing.refused.has(toBase64Url(signed.plain));
      if (move && !isRepeat && openVerdict(signed.value, receipt) !== 'not-yours')
        this.moves.push({ seat, move, at: lastAt });
      this.standing = after(this.standing, seat, moveRecord);
    }
    return null;
  }

  /**
   * Call it once the phase has closed. Reports each seat's last moves that got no receipt, unless a later move got one,
   * and the moves that ranked behind later ones where that changed the outcome.
   */
  async remarks(): Promise<Remark[]> {
    const { phase, referee } = this;
    const missing = await this.unreceipted();
    const inTime = missing.filter(({ isStillTheirs, at }) => isStillTheirs && at <= this.closedAt);
    const decisive = decisiveMoves(referee, phase, this.moves, inTime);
    const about = ({ seat, move }: SignedMove) => ({ phase: phase.result.turn.phase, seat, move });
    return [
      ...this.moves
        .filter((one) => decisive.includes(one))
        .map((one): Remark => ({ kind: 'overtaken', ...about(one), changedOutcome: true })),
      ...missing.map((one): Remark => ({
        kind: 'unreceipted',
        ...about(one),
        ...(decisive.includes(one) && { changedOutcome: true }),
      })),
    ];
  }

  /**
   * When the phase closed. The host's stated time could be too early, so this is the latest of that, the time implied
   * by the next live phase's deadline, and the signed times of the moves that the host counted.
   */
  private get closedAt(): number {
    const { closedBy } = this.phase;
    const { pace } = this.referee.table;
    if (!closedBy) return Infinity;
    const byTimer =
      pace.kind === 'live' ? closedBy.deadline - secondsFor(pace, this.referee.game, closedBy.turn.phase) * 1000 : 0;
    return Math.max(closedBy.opened ?? 0, byTimer, ...this.moves.map(({ at }) => at));
  }

  private async unreceipted(): Promise<(SignedMove & { isStillTheirs: boolean })[]> {
    const { epochs } = this.phase;
    const { state } = this.referee.opening(this.phase);
    const latest = new Map(this.standing.latest);
    const moves = new Map<string, SignedMove & { isStillTheirs: boolean }>();
    for (const entry of this.held.values()) {
      const sent = !this.receipted.has(entry.id) && (await this.open(entry));
      const move = sent && moveIn(sent.signed);
      if (!sent || !move) continue;
      const { seat, epoch, signed } = sent;
      const { at, says } = signed.value;
      const slot = `${seat}/${slotFor(says)}`;
      const speaker = this.referee.game.speaker(state, seat) ?? -1;
      const player = epochs[epoch]?.holders[speaker];
      if (at <= (latest.get(slot) ?? -1) || !player || !(await signed.isBy(player.key))) continue;
      latest.set(slot, at);
      moves.set(slot, {
        seat,
        move,
        at,
        isStillTheirs: epochs.at(-1)?.holders[speaker]?.key === player.key,
      });
    }
    return [...moves].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, move]) => move);
  }

  private async judge(receipt: Receipt, signed: Signed<Statement>, counted: boolean): Promise<Finding['kind'] | null> {
    const due = await this.referee.judge(this.phase, this.standing, receipt.seat, signed);
    const told = openVerdict(signed.value, receipt);
    const { says } = signed.value;
    if (counted && due === 'not-yours') return 'invented';
    if (!counted && told === 'accepted') return 'dropped';
    // A "ready" names the seat's moves in `after`, and the host may accept it only once those have their receipts.
    if (counted && 'after' in says && !says.after.every((id) => this.receipted.has(id))) return 'dropped';
    const shown = same(
      { vote: receipt.vote, ready: receipt.ready },
      counted ? publicSide(says, this.phase.result.turn) : {},
    );
    return told === due && counted === (due === 'accepted') && shown ? null : 'misjudged';
  }

  private async open(entry: Entry<'declaration'>) {
    const signed = await this.referee.open(this.phase, entry);
    return signed && { ...seatOf(this.phase, entry.signer), signed };
  }
}
