/**
 * The browsers that have asked a dealer for one room's reminders, and what each has been told. They are kept on disk,
 * because their entries are archived with the game in which they were sent, perhaps while the phone stays closed.
 */
import * as v from 'valibot';
import type { Box } from '../../../crypto/keys';
import type { Ledger } from '../../../room/ledger';
import { heldRounds } from '../../../room/record/record';
import { openRequest, SubscriptionSchema } from '../../../room/reminders/subscription';
import type { Entry } from '../../../room/wire/entry';
import type { Values } from '../storage/values';

const KEY = 'reminders';
const BROWSERS_PER_MEMBER = 3;

const RecipientSchema = v.object({
  member: v.string(),
  install: v.string(),
  /** Of the browser's last entry. */
  round: v.number(),
  order: v.number(),
  /** Null once it is switched off or dropped. The rest stays, so that an older entry can't bring it back. */
  subscription: v.nullable(SubscriptionSchema),
  /** The last endpoint that was found dead. It is not taken again. */
  dead: v.nullable(v.string()),
  told: v.nullable(
    v.object({
      result: v.string(),
      deadline: v.nullable(v.number()),
      talk: v.optional(v.object({ at: v.number(), line: v.optional(v.string()), cue: v.optional(v.string()) })),
    }),
  ),
});
export type Recipient = v.InferOutput<typeof RecipientSchema>;

type Place = Pick<Recipient, 'round' | 'order'>;
const newestFirst = (a: Place, b: Place) => b.round - a.round || b.order - a.order;

export class Recipients {
  private list: Recipient[];
  private isSaved = true;
  private readonly read = new WeakSet<Entry>();

  /** If what was saved is lost, the entries of the present game make it anew. */
  constructor(
    private readonly values: Values,
    private readonly box: Box,
  ) {
    this.list = v.parse(v.fallback(v.array(RecipientSchema), []), values.get(KEY)).slice();
  }

  /** Those that have reminders on. */
  get active(): Recipient[] {
    return this.list.filter(({ subscription }) => subscription);
  }

  /** The endpoints that were found dead, and that their browsers have not replaced. */
  get dropped(): string[] {
    return this.list.flatMap(({ subscription, dead }) => (subscription ? [] : (dead ?? [])));
  }

  /** Takes in new entries, and drops whoever has left or been removed. */
  follow(ledger: Ledger): void {
    const { members, firstRound } = ledger.record;
    const entries = heldRounds(ledger.record).flatMap(({ lobby }) => ledger.find('subscription', lobby.round));
    const fresh = entries.filter((entry) => !this.read.has(entry));
    for (const entry of fresh) this.take(ledger, entry);

    const isMember = ({ member }: Recipient) => members.some(({ key }) => key === member);
    for (const recipient of this.active) if (!isMember(recipient)) this.change(recipient, { subscription: null });
    this.list = this.list.filter((recipient) => isMember(recipient) || recipient.round >= firstRound);
  }

  change(recipient: Recipient, changes: Partial<Recipient>): void {
    Object.assign(recipient, changes);
    this.isSaved = false;
  }

  /** Tells whether every change is on disk. The room's own writes report a failing disk. */
  save(): boolean {
    try {
      if (!this.isSaved) this.values.set(KEY, this.list);
      return (this.isSaved = true);
    } catch {
      return false;
    }
  }

  private take({ record }: Ledger, entry: Entry<'subscription'>): void {
    this.read.add(entry);
    const { signer: member, round, order } = entry;
    const box = record.members.find(({ key }) => key === member)?.box;
    const request = box && openRequest(this.box, box, entry);
    if (!request) return;
    const { install, seen, subscription } = request;

    const own = this.list.filter((recipient) => recipient.member === member);
    const known = own.find((recipient) => recipient.install === install);
    if (known && newestFirst(entry, known) >= 0) return;
    const recipient = known ?? { member, install, round, order, subscription, dead: null, told: null };
    const isDead = subscription?.endpoint === recipient.dead;
    this.change(recipient, { round, order, subscription: isDead ? null : subscription });
    const latest = record.rounds.at(-1)?.phases.at(-1)?.result.id;
    if (seen === latest && recipient.told?.result !== seen) recipient.told = { result: seen, deadline: null };
    if (known) return;

    const surplus = [...own, recipient].sort(newestFirst).slice(BROWSERS_PER_MEMBER);
    this.list = [...this.list, recipient].filter((one) => !surplus.includes(one));
  }
}
