/** Sends a room's reminders while this dealer hosts it. */
import { boxFrom, type Box } from '../../../crypto/keys';
import { reminderFor, toldBy, type Reminder } from '../../../room/reminders/schedule';
import { same } from '../../../room/wire/same';
import { shownName } from '../../../room/wire/text';
import { faultText, quoted } from '../log';
import type { ServiceContext } from '../service';
import { post, type Transport } from './post';
import { Recipients, type Recipient } from './recipients';
import { threadCues } from './threads';
import { messageFor } from './wording';

const LOOK_MS = 15_000;
const FIRST_RETRY_MS = 30_000;
const LONGEST_RETRY_MS = 5 * 60_000;

export class ReminderSender {
  private readonly box: Box;
  private readonly recipients: Recipients;
  private readonly sending = new Map<Recipient, Promise<unknown>>();
  /** `until` is on the steady clock. */
  private readonly retries = new WeakMap<Recipient, { until: number; failures: number }>();
  private readonly stopLooking: () => void;
  private looking: Promise<void> | null = null;
  private reported: string[] = [];
  private isStopped = false;

  constructor(
    private readonly context: ServiceContext,
    private readonly transport: Transport = {},
  ) {
    const { client, values } = context;
    this.box = boxFrom(client.store.room.seed);
    this.recipients = new Recipients(values, this.box);
    client.onUpdate(() => this.look());
    this.stopLooking = client.platform.clock.every(LOOK_MS, () => this.look());
  }

  /** Starts sending whatever is due, once the dealer has judged the moves that it holds. */
  look(): void {
    this.looking ??= this.context.client.session
      .idle()
      .then(() => this.sendDue())
      .catch((error: unknown) => this.context.log(faultText(error)))
      .finally(() => (this.looking = null));
  }

  /** Resolves when nothing is under way. */
  async idle(): Promise<void> {
    await this.looking;
    await Promise.all(this.sending.values());
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    this.stopLooking();
    await this.idle();
  }

  private sendDue(): void {
    const { recipients, context } = this;
    const { ledger, platform, session, sync } = context.client;
    if (this.isStopped || !session.status().isHost) return;
    recipients.follow(ledger);
    this.reportDropped();
    // Until the mailbox has been read, a move that was made could be taken for a missing one.
    if (!recipients.save() || sync.collected().mailbox === 'pending') return;

    const now = session.now();
    const cues = threadCues(context.client, this.box);
    const due = recipients.active.flatMap((recipient) => {
      const isWaiting =
        this.sending.has(recipient) || platform.clock.steady() < (this.retries.get(recipient)?.until ?? 0);
      const { member, told } = recipient;
      const reminder = isWaiting ? null : reminderFor(ledger, member, told, now, cues.get(member));
      // A tap on the reminder must find its phase.
      return reminder && context.client.isShared(reminder.result) ? [{ recipient, reminder, before: told }] : [];
    });

    // A reminder is noted before it is sent, so that no crash repeats it.
    for (const { recipient, reminder, before } of due)
      recipients.change(recipient, { told: toldBy(reminder, before, now) });
    if (!recipients.save())
      return due.forEach(({ recipient, before }) => recipients.change(recipient, { told: before }));

    const deliveries = due.map(({ recipient, reminder, before }) => {
      const delivery = this.deliver(recipient, reminder, before, now)
        .catch((error: unknown) => context.log(faultText(error)))
        .finally(() => this.sending.delete(recipient));
      this.sending.set(recipient, delivery);
      return delivery;
    });
    void Promise.all(deliveries).then((outcomes) => {
      const count = outcomes.filter(Boolean).length;
      if (count > 0) context.log(`Sent ${count} ${count === 1 ? 'reminder' : 'reminders'}.`);
    });
  }

  private reportDropped(): void {
    const { dropped } = this.recipients;
    if (same(dropped, this.reported)) return;
    this.reported = dropped;
    // If the write fails, the session tries it again with its other duties.
    this.context.client.session.asPlayer((player) => player.reportDropped(dropped)).catch(() => undefined);
  }

  /** Tells whether the push service took it. `before` is what the recipient had been told until then. */
  private async deliver(recipient: Recipient, reminder: Reminder, before: Recipient['told'], now: number) {
    const { recipients, retries } = this;
    const { client, log } = this.context;
    const { subscription, member, told } = recipient;
    if (!subscription) return false;
    const name = quoted(shownName(client.ledger.record.members.find(({ key }) => key === member)?.name ?? ''));
    const message = await messageFor(reminder, subscription.language, now);
    const outcome = await post(subscription, message, Math.floor((reminder.expires - now) / 1000), this.transport);

    const failures = retries.get(recipient)?.failures ?? 0;
    retries.delete(recipient);
    if (outcome.kind === 'later') {
      if (failures === 0) log(`A reminder to ${name} will be tried again: ${outcome.cause}.`);
      const wait = Math.max(outcome.wait, Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS));
      retries.set(recipient, { until: client.platform.clock.steady() + wait, failures: failures + 1 });
      // What is due is worked out afresh for the next try, so that it is never stale.
      if (recipient.told === told) recipients.change(recipient, { told: before });
    } else if (outcome.kind === 'gone') {
      log(`A subscription of ${name} is dropped: ${outcome.cause}.`);
      recipients.change(recipient, { dead: subscription.endpoint });
      if (recipient.subscription?.endpoint === subscription.endpoint)
        recipients.change(recipient, { subscription: null });
      this.reportDropped();
    } else if (outcome.kind === 'refused') {
      log(`A reminder to ${name} was refused: ${outcome.cause}.`);
    }
    recipients.save();
    return outcome.kind === 'accepted';
  }
}

export function sendReminders(context: ServiceContext): () => Promise<void> {
  const sender = new ReminderSender(context);
  return () => sender.stop();
}
