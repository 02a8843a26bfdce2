/** What a player was told as a phase opened, with a reminder of whom each finding was meant to be about. */
import { isAboutTarget, type Notice } from '../../../engine/cabin';
import { nameOf, tellNotice, type Phase, type Play } from './formatters';
import { events } from './words';

/**
 * It is made only from the player's own move and notices, and never says who the target really was: the poltergeist
 * may have changed it in secret.
 */
function targetReminder(play: Play, { index }: Phase, notice: Notice): string | null {
  const declaredIn = (phase: Phase | undefined) =>
    phase?.voices.find(({ seat }) => seat === play.seat)?.action.stands?.on;
  const before = play.phases[index - 1];
  if (notice.type !== 'trapped') {
    const on = declaredIn(before);
    return on === undefined ? null : events.named(nameOf(play, on));
  }
  // This is found out at night, about the visit of the day before, which the player may not have chosen.
  const given = before?.notices.find((told) => told.type === 'acted');
  if (given) return given.on === null ? null : events.sentYesterday(nameOf(play, given.on));
  const on = declaredIn(play.phases[index - 2]);
  return on === undefined ? null : events.namedYesterday(nameOf(play, on));
}

/** In a haunted game, findings about a chosen target come with a warning. */
export function tellNotices(play: Play, phase: Phase, isHaunted: boolean): string[] {
  const told = phase.notices.map((notice) =>
    [isAboutTarget(notice) && targetReminder(play, phase, notice), tellNotice(play, notice)].filter(Boolean).join(' '),
  );
  return isHaunted && phase.notices.some(isAboutTarget) ? [...told, events.unsure] : told;
}
