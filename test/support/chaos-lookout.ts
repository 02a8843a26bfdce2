// Watches for a phone that goes back behind a result, or a later milestone, that it has shown. It counts who was really on
// which branch, and takes no phone's vote or pin as a reason for going back.
import { Ledger } from '../../src/room/ledger';

export class Lookout {
  /** For each member's key, every entry that one of their browsers has had as the end of its chain. */
  heads = new Map();

  constructor(world) {
    this.world = world;
  }

  /** Call it whenever a phone's entries have changed. */
  sees(phone) {
    const { ledger, shown, key, name } = phone;
    const { head, chain, members } = ledger.record;
    this.heads.set(key, (this.heads.get(key) ?? new Set()).add(head));
    // A phone that has lost its cache may show any branch until it has fetched what it showed, and its stored pins.
    const isHeld = (id) => chain.has(id) || ledger.branches().some((branch) => branch.some((one) => one.id === id));
    if (![shown ?? [], phone.pins].flat().every(isHeld)) return;
    if (shown && !chain.has(shown)) {
      if (!this.isElected(ledger, shown)) this.world.errors.push(new Error(`${name} went back behind a result`));
      this.world.count('phones that followed a majority back');
      phone.shown = null;
    }
    if (members.some((member) => member.key === key))
      phone.shown = ledger.record.rounds[0]?.table ? ledger.record.milestone : null;
  }

  pathTo(id) {
    const path = [];
    for (let entry; (entry = this.world.witness.stored.get(id)); id = entry.prev) path.unshift(entry);
    return path;
  }

  /** Whether the branch that the phone is on now has had its share of the people who sat at the table when it parted. */
  isElected(ledger, shown) {
    const { stored } = this.world.witness;
    const shared = this.pathTo(shown).filter(({ id }) => ledger.record.chain.has(id));
    const first = ledger.trunk()[shared.length];
    const then = new Ledger(this.world.founder);
    const endorsements = shared.flatMap((entry) => entry.endorsements ?? []).map((id) => stored.get(id));
    then.add([...endorsements, ...shared].map(({ envelope }) => envelope));

    const isVoter = ({ key, lodging }) =>
      !lodging && key !== then.host && then.record.members.some((member) => member.key === key);
    const voters = then.record.rounds[0].holders.filter(isVoter);
    const hasFollowed = ({ key }) =>
      [...this.heads.get(key)].some((head) => this.pathTo(head).includes(stored.get(first.id)));
    const sides = [...stored.values()].filter(({ prev }) => prev === first.prev).length;
    return voters.filter(hasFollowed).length * sides >= voters.length;
  }
}
