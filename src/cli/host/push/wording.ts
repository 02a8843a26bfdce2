/** Words a reminder in its player's language. */
import { TIME, type ReminderMessage } from '../../../room/reminders/message';
import type { Reminder } from '../../../room/reminders/schedule';
import * as languages from '../../../ui/locales/languages';

/** Every message is padded to this, since a push service sees its length. */
const MESSAGE_SIZE = 512;

type Language = keyof typeof languages;

async function textOf(reminder: Reminder, language: Language, now: number): Promise<{ title: string; body: string }> {
  const { namespaces } = languages[language];
  const [{ phone }, { pushed: t }] = await Promise.all([namespaces.room(), namespaces.reminders()]);
  if (reminder.kind === 'end') return { title: 'Nightwood', body: phone.gameOver };
  const names: Record<string, string> = phone.phases;
  const phase = `${names[reminder.phase.kind] ?? reminder.phase.kind} ${reminder.phase.number}`;
  const title = `Nightwood · ${phase}`;
  if (reminder.kind === 'phase') {
    return { title, body: `${t.newPhase} ${reminder.closes === null ? phone.isPaused : t.closesAt(TIME)}` };
  }
  if (reminder.kind === 'talk') {
    // It replaces the room's last reminder, so it repeats the deadline.
    const deadline = reminder.closes === null ? phone.isPaused : t.phaseClosesAt(TIME);
    return { title, body: `${t.talk[reminder.call.about]} ${deadline}` };
  }
  const minutes = Math.round((reminder.closes - now) / 60_000);
  return { title, body: `${(reminder.isSilent ? t.notMoved : t.checkMove)(minutes)} ${t.closesAt(TIME)}` };
}

/** A player whose app is newer than the dealer may ask for a language that it lacks, and gets English. */
export async function messageFor(reminder: Reminder, wanted: string, now: number): Promise<Buffer> {
  const language = Object.hasOwn(languages, wanted) ? (wanted as Language) : 'en';
  const closes = reminder.kind === 'end' ? null : reminder.closes;
  const message: ReminderMessage = { ...(await textOf(reminder, language, now)), language, closes, sent: now };
  const json = JSON.stringify(message);
  return Buffer.from(json + ' '.repeat(MESSAGE_SIZE - (Buffer.byteLength(json) % MESSAGE_SIZE)));
}
