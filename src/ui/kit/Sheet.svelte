<!-- A modal panel that rises within reach of the thumb. It is open for as long as it is mounted. -->
<script lang="ts">
  import X from 'lucide-static/icons/x.svg?icon';
  import type { Snippet } from 'svelte';
  import { common } from '../locales/home';
  import { modal } from './modal';

  interface Props {
    title: string;
    onclose: () => void;
    /** Given on a later step of the sheet. Back and Escape then call it, and the sheet stays open. */
    onback?: (() => void) | undefined;
    children?: Snippet;
  }
  const { title, onclose, onback, children }: Props = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  function goBack(event: Event) {
    if (!onback || event.target !== dialog) return;
    event.preventDefault();
    onback();
  }
</script>

<dialog
  bind:this={dialog}
  {@attach modal}
  aria-labelledby={id}
  {onclose}
  oncancel={goBack}
  onclick={({ target }) => target === dialog && dialog.close()}
>
  <div class="panel stack">
    <div class="row">
      <h2 {id} class="grow">{title}</h2>
      <button class="round" aria-label={common.close} onclick={() => dialog.close()}><X /></button>
    </div>
    {@render children?.()}
  </div>
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: var(--column);
    max-height: 90dvh;
    margin: auto auto 0;
    padding: 0;
    border: 1px solid var(--line);
    border-bottom: 0;
    border-radius: 24px 24px 0 0;
    background: var(--surface);
    color: inherit;
    text-align: start;
    overscroll-behavior: contain;
    animation: rise 0.22s ease-out;
  }
  dialog::backdrop {
    background: #000b;
  }
  .panel {
    --gap: 14px;
    padding: 12px var(--gutter) max(20px, env(safe-area-inset-bottom));
  }
  @media (min-width: 700px) and (min-height: 600px) {
    dialog {
      margin: auto;
      border-bottom: 1px solid var(--line);
      border-radius: 24px;
    }
  }
  /* Not a transform, which would move the tap shield inside the dialog too. */
  @keyframes rise {
    from {
      inset-block: 40px -40px;
      opacity: 0;
    }
  }
</style>
