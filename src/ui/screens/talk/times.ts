/** When a post was written, on the reader's own clock. */
import type { Line } from '../../../room/view/types';
import { locale } from '../../locales/format';
import type { Post } from './conversation';

const HOUR_MS = 3_600_000;
const STYLES = {
  clock: { hour: 'numeric', minute: '2-digit' },
  day: { weekday: 'long', day: 'numeric', month: 'long' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

/** Making a format takes longer than a frame of scrolling can spare. */
const formats: Record<string, Intl.DateTimeFormat> = {};
const format = (style: keyof typeof STYLES) =>
  (formats[`${locale()} ${style}`] ??= new Intl.DateTimeFormat(locale(), STYLES[style]));

/** Another device may claim a time that no date can hold. */
const isDate = (at: number | null | undefined): at is number =>
  !Number.isNaN(new Date((at ?? NaN) + HOUR_MS).getTime());

export const clockOf = (at: number | null | undefined) => (isDate(at) ? format('clock').format(at) : '');

/** A time that is known only to the hour is given as that whole hour, so that nobody takes it for exact. */
export const timeOf = ({ time }: Line) =>
  time?.grain === 'hour' && isDate(time.at) ? `${clockOf(time.at)}–${clockOf(time.at + HOUR_MS)}` : clockOf(time?.at);

const momentOf = (post: Post | undefined) => post?.line.time?.at ?? post?.section.opened;

/** The date to put above a post: where a new day begins, and at the top unless that is today. */
export function dateAbove(post: Post, previous: Post | undefined, now: number): string {
  const [at, before] = [momentOf(post), momentOf(previous) ?? now];
  if (!isDate(at) || new Date(at).toDateString() === new Date(before).toDateString()) return '';
  // A line with no time takes its phase's, which may lie before an announcement's above it.
  return previous && momentOf(previous) && at < before ? '' : format('day').format(at);
}
