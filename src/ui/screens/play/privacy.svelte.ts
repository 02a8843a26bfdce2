import { untrack } from 'svelte';
import { on } from 'svelte/events';

const isTyping = () => Boolean(document.querySelector<HTMLInputElement>('input:focus, textarea:focus')?.value);

/**
 * Whether the player has asked to see secrets that take too long to read or use while holding a button. They are hidden
 * again when the page is, and at a new phase unless the player is typing. Make it while a component initialises.
 */
export class Privacy {
  isShown = $state(false);

  constructor(phaseIndex: () => number) {
    const index = $derived(phaseIndex());
    $effect(() => on(document, 'visibilitychange', () => (this.isShown = false)));
    $effect(() => {
      void index;
      untrack(() => (this.isShown &&= isTyping()));
    });
  }

  toggle(): void {
    this.isShown = !this.isShown;
  }

  show(): void {
    this.isShown = true;
  }
}
