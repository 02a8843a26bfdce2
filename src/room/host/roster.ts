import type { Ledger } from '../ledger';
import { LIMITS } from '../limits';
import { inOrder } from '../talk';
import { cleanLine, nameProblem } from '../text';
import type { Member } from '../wire/entry';

/** The members once every join held is taken in: newcomers while there is room, and changes of name or part. */
export function membersAfterJoins(ledger: Ledger): Member[] {
  const { members, removed } = ledger.record;
  const byKey = new Map(members.map((member) => [member.key, member]));
  const latest = new Map(inOrder(ledger.find('join')).map((join) => [join.signer, join]));
  for (const [key, join] of latest) {
    const known = byKey.get(key);
    // The host's own place is kept for it.
    const guests = byKey.size - Number(byKey.has(ledger.host));
    const fits = known || key === ledger.host || guests < LIMITS.members - 1;
    if (!fits || removed.includes(key) || join.order <= (known?.order ?? -1)) continue;
    const name = cleanLine(join.name);
    if (!nameProblem(name)) {
      byKey.set(key, { key, box: known?.box ?? join.box, name, plays: join.plays, order: join.order });
    }
  }
  return [...byKey.values()];
}
