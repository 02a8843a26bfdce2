import type { ActionName } from '../names';
import type { Character, Ledger } from '../state';

export function isEntered(ledger: Ledger, action: ActionName, target: Character | null): boolean {
  const targets = ledger[action];
  return targets !== undefined && (!target || targets.includes(target.seat));
}

export function withEntry(ledger: Ledger, action: ActionName, target: Character | null): Ledger {
  if (isEntered(ledger, action, target)) return ledger;
  return { ...ledger, [action]: target ? [...(ledger[action] ?? []), target.seat] : [] };
}

export const withoutEntry = (ledger: Ledger, action: ActionName, target: Character): Ledger => ({
  ...ledger,
  [action]: ledger[action]?.filter((seat) => seat !== target.seat),
});
