import { boxFrom } from '../../crypto/keys';
import {
  enqueue,
  refusalOf,
  type Declaration,
  type Game,
  type Outcome,
  type Seat,
  type Shapes,
} from '../../engine/core';
import type { Ledger } from '../ledger';
import { memo } from '../memo';
import type { PhaseRecord, RoundRecord } from '../record';
import { openDeclaration, openVerdict, slotFor, type Statement, type Verdict } from '../wire/declaration';
import type { Entry } from '../wire/entry';
import type { Signed } from '../wire/signed-part';
import type { GameKeys } from './game-keys';

/** A phase's accepted declarations, as far as they matter to the next one. */
export interface Standing {
  queue: Declaration[];
  /** For each seat's slot, the signed time of its last accepted declaration. */
  latest: ReadonlyMap<string, number>;
}

export function accept({ queue, latest }: Standing, seat: Seat, { at, says }: Statement): Standing {
  return {
    queue: 'move' in says ? enqueue(queue, { seat, move: says.move }) : queue,
    latest: new Map(latest).set(`${seat}/${slotFor(says)}`, at),
  };
}

/**
 * Runs one game's rules over the room's entries, for whoever holds its secret.
 * Invariant: it keeps nothing but caches, so a host that reloads is exactly where it was.
 */
export class Referee {
  private readonly outcomes = memo<Outcome<Shapes>>();
  private readonly sharedKeys = memo<Uint8Array>();
  private readonly opened = memo<Signed<Statement> | null>();

  constructor(
    private readonly ledger: Ledger,
    readonly round: RoundRecord,
    readonly table: Entry<'table'>,
    readonly game: Game,
    readonly keys: GameKeys,
  ) {}

  deal(nonces: readonly (string | null)[]): Outcome<Shapes> {
    return { state: this.game.deal(this.table.setup, this.table.seats.length, this.keys.dice(0, nonces)), events: [] };
  }

  /** The state in which a phase is played. */
  stateIn({ result }: PhaseRecord): unknown {
    const previous = this.round.phases[result.phase - 1];
    return this.outcomes(result.id, () => (previous ? this.resolve(previous) : this.deal(result.nonces))).state;
  }

  /** What closing a phase gives, with the declarations receipted so far. */
  resolve(phase: PhaseRecord): Outcome<Shapes> {
    const dice = this.keys.dice(phase.result.phase + 1, this.round.phases[0]?.result.nonces ?? []);
    return this.game.resolve(this.stateIn(phase), this.standing(phase).queue, dice);
  }

  open({ result }: PhaseRecord, seat: Seat, entry: Entry<'declaration'>): Signed<Statement> | null {
    return this.opened(`${result.id}/${entry.id}`, () => {
      const withHost = this.sharedKeys(`${result.phase}/${seat}`, () =>
        boxFrom(this.keys.seatSeed(result.phase, seat)).sharedWith(this.keys.box.key),
      );
      return openDeclaration({ result: result.id, seat, withHost }, entry);
    });
  }

  standing(phase: PhaseRecord): Standing {
    let standing: Standing = { queue: [], latest: new Map() };
    for (const receipt of phase.receipts) {
      const entry = this.ledger.get(receipt.declaration);
      const statement = entry?.kind === 'declaration' ? this.open(phase, receipt.seat, entry)?.value : undefined;
      if (!statement) throw new Error(`The receipted declaration ${receipt.declaration} is missing`);
      if (openVerdict(statement, receipt) === 'accepted') standing = accept(standing, receipt.seat, statement);
    }
    return standing;
  }

  async judge(phase: PhaseRecord, standing: Standing, seat: Seat, signed: Signed<Statement>): Promise<Verdict> {
    const state = this.stateIn(phase);
    const player = this.table.seats[this.game.speaker(state, seat) ?? -1];
    if (!player || !(await signed.isBy(player.key))) return 'not-yours';

    const { at, says } = signed.value;
    if ('decoy' in says) return 'accepted';
    if (at <= (standing.latest.get(`${seat}/${slotFor(says)}`) ?? -1)) return 'superseded';
    if ('ready' in says) return 'accepted';
    return refusalOf(this.game, state, standing.queue, { seat, move: says.move }) ?? 'accepted';
  }
}
