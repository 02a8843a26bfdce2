<!-- Passes over the screen as a phase opens. It is made of public facts alone, and lets every tap through. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { useRoom } from '../../room/open-room.svelte';
  import { useGame } from '../game/catalog';
  import type { Mood } from '../game/screens';

  const room = useRoom();
  const game = useGame();
  const play = $derived(room.view.stage.kind === 'play' ? room.view.stage.play : null);
  const phase = $derived(play && `${play.id}/${play.now.index}`);
  let seen = untrack(() => phase);
  let mood = $state<Mood | null>(null);

  $effect(() => {
    if (phase === seen) return;
    seen = phase;
    untrack(() => {
      // Phases that race by share one curtain, or the screen would flash.
      mood = play && !prefersReducedMotion.current ? (mood ?? game.screens.moodOf(play.now)) : null;
    });
  });
</script>

{#if mood && play}
  <div
    aria-hidden="true"
    data-mood={mood}
    data-title={game.screens.titleOf(play.now)}
    onanimationend={({ pseudoElement }) => pseudoElement || (mood = null)}
  ></div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 3;
    inset: 0;
    display: grid;
    gap: 4vmin;
    place-content: center;
    justify-items: center;
    padding-bottom: 10dvh;
    background: var(--sky);
    pointer-events: none;
    animation: pass 1.5s ease-in-out forwards;
  }
  /* The moon or the sun. */
  div::before {
    content: '';
    width: 28vmin;
    height: 28vmin;
    border-radius: 50%;
    animation: rise 1.5s cubic-bezier(0.1, 0.7, 0.3, 1);
  }
  div::after {
    content: attr(data-title);
    font: 11vmin/1.1 var(--display);
    text-shadow: 0 2px 20px #000;
  }
  [data-mood='dusk'] {
    --sky: linear-gradient(#03050d, #0b1430 60%, #33244d);
  }
  [data-mood='dusk']::before {
    box-shadow: inset -6vmin -3vmin #f3ead0;
    filter: drop-shadow(0 0 4vmin #b9c8ff99);
  }
  /* Kept dim: it may come in a dark room. */
  [data-mood='dawn'] {
    --sky: linear-gradient(#16253c, #5b4150 55%, #b8692f);
  }
  [data-mood='dawn']::before {
    background: #ffdf94;
    box-shadow: 0 0 14vmin 5vmin #ffb45c99;
    animation-name: dawn;
  }
  [data-mood='loss'] {
    --sky: radial-gradient(#080203 30%, #4a0a10);
  }
  [data-mood='loss']::before {
    background: #080203;
    box-shadow:
      0 0 1vmin 0.6vmin #ff7a5c,
      0 0 12vmin 3vmin #c4161c;
    animation: beat 0.7s ease-out 2;
  }
  [data-mood='end'] {
    --sky: radial-gradient(color-mix(in srgb, var(--accent) 30%, var(--night)), var(--night) 75%);
  }
  [data-mood='end']::before {
    background: var(--accent);
    clip-path: polygon(50% 0, 59% 41%, 100% 50%, 59% 59%, 50% 100%, 41% 59%, 0 50%, 41% 41%);
  }
  @keyframes pass {
    0%,
    100% {
      opacity: 0;
    }
    10%,
    34% {
      opacity: 1;
    }
  }
  @keyframes rise {
    from {
      transform: translateY(-10vmin) scale(0.85);
    }
  }
  @keyframes dawn {
    from {
      transform: translateY(16vmin) scale(0.7);
    }
  }
  @keyframes beat {
    15%,
    50% {
      transform: scale(1.1);
    }
    32% {
      transform: scale(1.02);
    }
  }
</style>
