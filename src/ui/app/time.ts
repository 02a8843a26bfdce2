import { locale } from './language.svelte';

export const minutesAndSeconds = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** The hour and minute on this player's own clock. */
export const clockTime = (time: number) =>
  new Date(time).toLocaleTimeString(locale(), { hour: 'numeric', minute: '2-digit' });
