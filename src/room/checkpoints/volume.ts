import type { Ledger } from '../ledger';
import { latest } from '../record/memo';
import type { Volume } from '../device/ports';

/** The chain up to the notice that tells an app of format 1 to update. It needs nothing later. */
function chainUpTo(ledger: Ledger, notice: string | null): Set<string> {
  const backbone = ledger.backbone().map(({ id }) => id);
  return new Set(backbone.slice(0, backbone.indexOf(notice ?? '') + 1));
}

/** Works out what a ledger's carriers should carry, and for whom. */
export class Volumes {
  private readonly current = latest<Volume>();

  of(ledger: Ledger): Volume {
    const { firstRound: number, checkpoints } = ledger.record;
    const [first] = checkpoints;
    return this.current([first, ledger.base], () => ({
      number,
      legacy: !first ? 'all' : ledger.base || first.round === 0 ? 'none' : chainUpTo(ledger, first.prev),
    }));
  }
}
