/** Holds the host's receipts against what the players signed. */
import { toText } from '../../crypto/bytes';
import { publicSide } from '../host/receipts';
import { after, NOTHING_STANDS, type Referee } from '../host/referee';
import { seatOf, type PhaseRecord } from '../record';
import { openVerdict, slotFor, type Statement } from '../wire/declaration';
import type { Entry, Receipt } from '../wire/entry';
import type { Signed } from '../wire/signed-part';
import { same } from '../same';
import type { Finding, Remark } from './types';

const moveIn = ({ value: { says } }: Signed<Statement>) => ('move' in says ? says.move : undefined);

/** Checks one phase's receipts, in the order in which they were given. */
export class ReceiptCheck {
  private standing = NOTHING_STANDS;
  private readonly receipted = new Set<string>();
  private readonly held: Map<string, Entry<'declaration'>>;

  constructor(
    private readonly referee: Referee,
    private readonly phase: PhaseRecord,
    declarations: readonly Entry<'declaration'>[],
  ) {
    const own = declarations.filter((entry) => entry.phase === phase.result.phase);
    this.held = new Map(own.map((entry) => [entry.id, entry]));
  }

  /** Call it while the record stands as it did when the host signed `entry`: seats change hands. */
  async check(entry: Entry<'receipt'>): Promise<Finding | null> {
    let lastAt = 0;
    for (const receipt of entry.receipts) {
      const { seat } = receipt;
      const minute = this.referee.minute(this.phase, receipt);
      const held = this.held.get(receipt.declaration);
      const sent = held && (await this.open(held));
      if (sent && (sent.seat !== seat || !minute || toText(sent.signed.plain) !== toText(minute.signed.plain))) {
        return { kind: 'dropped', seat: sent.seat, move: moveIn(sent.signed) };
      }
      if (!minute) return { kind: 'invented', seat };

      const { signed, accepted } = minute;
      const kind = signed.value.at < lastAt ? 'reordered' : await this.judge(receipt, signed, accepted);
      if (kind) return { kind, seat, move: moveIn(signed) };
      lastAt = signed.value.at;
      this.receipted.add(receipt.declaration);
      this.standing = after(this.standing, seat, minute);
    }
    return null;
  }

  /** Once the phase has closed: each seat's last moves that have no receipt, unless a later one has. */
  async unreceipted(): Promise<Remark[]> {
    const { game } = this.referee;
    const { state } = this.referee.opening(this.phase);
    const latest = new Map(this.standing.latest);
    const remarks = new Map<string, Remark>();
    for (const entry of this.held.values()) {
      const sent = !this.receipted.has(entry.id) && (await this.open(entry));
      const move = sent && moveIn(sent.signed);
      if (!sent || !move) continue;
      const { seat, issue, signed } = sent;
      const slot = `${seat}/${slotFor(signed.value.says)}`;
      const player = this.phase.issues[issue]?.holders[game.speaker(state, seat) ?? -1];
      if (signed.value.at <= (latest.get(slot) ?? -1) || !player || !(await signed.isBy(player.key))) continue;
      latest.set(slot, signed.value.at);
      remarks.set(slot, { kind: 'unreceipted', phase: game.turn(state).phase, seat, move });
    }
    return [...remarks].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, remark]) => remark);
  }

  private async judge(receipt: Receipt, signed: Signed<Statement>, counted: boolean): Promise<Finding['kind'] | null> {
    const due = await this.referee.judge(this.phase, this.standing, receipt.seat, signed);
    const told = openVerdict(signed.value, receipt);
    const { says } = signed.value;
    if (counted && due === 'not-yours') return 'invented';
    if (!counted && told === 'accepted') return 'dropped';
    // Its word that it is ready shows that the seat's move was there to be had.
    if (counted && 'after' in says && !says.after.every((id) => this.receipted.has(id))) return 'dropped';
    const shown = same({ vote: receipt.vote, ready: receipt.ready }, counted ? publicSide(says) : {});
    return told === due && counted === (due === 'accepted') && shown ? null : 'misjudged';
  }

  private async open(entry: Entry<'declaration'>) {
    const signed = await this.referee.open(this.phase, entry);
    return signed && { ...seatOf(this.phase, entry.signer), signed };
  }
}
