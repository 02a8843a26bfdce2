import QuickLRU from 'quick-lru';
import type { Game } from '../../../engine/core';
import { audit } from '../../../room/audit/audit';
import { revealIn, type Evidence } from '../../../room/device/evidence';
import type { Report } from '../../../room/audit/types';
import { createYielder } from '../../app/time';

/** The progress and result of one game's audit on this device. */
export class Auditing {
  /** Null until the first run is over. A later run replaces it when that is over too. */
  report = $state.raw<Report | null>(null);
  hasCrashed = $state(false);
  private stamp = '';
  private runs: Promise<void> = Promise.resolve();

  /** Runs the audit, unless it has run on this very evidence. Entries may still turn up after the end. */
  run(evidence: Evidence, versions: readonly Game[]): void {
    const stamp = [evidence.table.id, evidence.chain.at(-1)?.id, evidence.others.length].join();
    if (stamp === this.stamp) return;
    this.stamp = stamp;
    this.runs = this.runs.then(async () => {
      if (stamp !== this.stamp) return;
      if (this.report?.status === 'unrevealed' && revealIn(evidence)) this.report = null;
      try {
        this.report = await audit(evidence, versions, createYielder());
        this.hasCrashed = false;
      } catch (error) {
        this.hasCrashed = true;
        reportError(error);
      }
    });
  }
}

/** An earlier game may be open on top of the end screen. */
const recent = new QuickLRU<string, Auditing>({ maxSize: 2 });

/** The audit of a game played in a room. It is kept, so that leaving the screen doesn't throw the work away. */
export function auditingOf(id: string): Auditing {
  const auditing = recent.get(id) ?? new Auditing();
  recent.set(id, auditing);
  return auditing;
}
