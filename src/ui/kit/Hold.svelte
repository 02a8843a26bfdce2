<!-- A button that shows a secret only while it is held. The secret is not even in the page at other times. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    secret: Snippet;
    children: Snippet;
  }
  const { label, secret, children }: Props = $props();
  const SPOKEN_MS = 4000;
  /** A finger may have little room, so a slide this long is enough for any `HeldText`. */
  const LONGEST_SLIDE_PX = 100;
  const ARROW_STEPS: Record<string, number> = { ArrowDown: 80, ArrowUp: -80 };

  let isHeld = $state(false);
  /** A screen reader can only click, so for it the secret is spoken and never drawn. */
  let isSpoken = $state(false);
  let veil = $state<HTMLElement>();
  let pointerY = 0;
  const release = () => (isHeld = false);
  const heldText = () => veil?.querySelector('[data-held-text]');

  function press(event: PointerEvent & { currentTarget: HTMLElement }) {
    event.currentTarget.setPointerCapture(event.pointerId);
    isHeld = true;
    pointerY = event.clientY;
  }

  function slide({ buttons, clientY }: PointerEvent) {
    const text = heldText();
    if (text && buttons > 0) {
      const gain = Math.max(1, (text.scrollHeight - text.clientHeight) / LONGEST_SLIDE_PX);
      text.scrollBy({ top: (pointerY - clientY) * gain });
    }
    pointerY = clientY;
  }

  function onKey(event: KeyboardEvent) {
    const step = ARROW_STEPS[event.key];
    if (isHeld && step && event.type === 'keydown') {
      event.preventDefault();
      heldText()?.scrollBy({ top: step });
    }
    if (event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    isHeld = event.type === 'keydown';
  }

  $effect(() => {
    const timer = isSpoken ? setTimeout(() => (isSpoken = false), SPOKEN_MS) : undefined;
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onblur={release} />
<svelte:document onvisibilitychange={release} />

<div class="hold">
  <button
    data-repeats
    aria-label={label}
    onpointerdown={press}
    onpointermove={slide}
    onlostpointercapture={release}
    onpointerup={release}
    onkeydown={onKey}
    onkeyup={onKey}
    onblur={release}
    onclick={(event) => (isSpoken = event.detail === 0)}
    oncontextmenu={(event) => event.preventDefault()}
  >
    {@render children()}
  </button>
  <div aria-live="assertive">
    {#if isHeld}
      <div class="veil" bind:this={veil}><div class="secret">{@render secret()}</div></div>
    {:else if isSpoken}
      <div class="unseen">{@render secret()}</div>
    {/if}
  </div>
</div>

<style>
  .hold {
    position: relative;
  }
  button {
    display: block;
    width: 100%;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  button :global(img) {
    pointer-events: none;
  }
  .veil {
    position: fixed;
    z-index: 5;
    inset: 0;
    display: grid;
    place-items: center;
    padding: 12px 16px min(84px, 10dvh);
    background: color-mix(in srgb, var(--night) 94%, transparent);
    perspective: 900px;
    pointer-events: none;
  }
  .secret {
    width: min(100%, 320px);
    animation: turn 0.22s ease-out;
  }
  @keyframes turn {
    from {
      transform: rotateY(70deg);
      opacity: 0;
    }
  }
</style>
