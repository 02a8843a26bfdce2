import type { OpenRoom } from '../room/open-room.svelte';
import { cloneVoice, ownVoice } from './standing';
import type { Play } from './telling';

type Span = readonly [least: number, most: number];
const AFTER_CLONER_MS: Span = [1500, 6000];
const WHEN_IDLE_MS: Span = [5000, 30_000];

/**
 * Readies a player's clone, so that no phase waits for it: soon after its cloner, or unprompted if it has no vote.
 * The delay is random, because two seats that always got ready together would give the clone away.
 */
export function keepCloneReady(room: OpenRoom, current: () => { play: Play; isLive: boolean }): void {
  const { play, isLive } = $derived(current());
  const clone = $derived(cloneVoice(play));
  // These are plain values, so that the timer isn't restarted whenever the view is redrawn.
  const index = $derived(play.now.index);
  const seat = $derived(isLive && clone && !clone.ready.last && !play.now.turn.winner ? clone.seat : null);
  const span = $derived(
    ownVoice(play)?.ready.last?.value ? AFTER_CLONER_MS : clone?.menu.ballot.length === 0 ? WHEN_IDLE_MS : null,
  );

  $effect(() => {
    if (seat === null || !span) return;
    const [least, most] = span;
    const [phase, voice] = [index, seat];
    const ready = () => void room.player.setReady(phase, voice, true);
    const timer = setTimeout(ready, least + Math.random() * (most - least));
    // A phone that is put away stops its timers.
    const onHide = () => document.hidden && ready();
    document.addEventListener('visibilitychange', onHide);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', onHide);
    };
  });
}
