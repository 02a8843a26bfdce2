<!-- A whole screen that says why there is nothing else to show, and what to do about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { common } from '../locales/home';
  import emblem from './emblem.svg';

  interface Props {
    title: string;
    text?: string;
    busy?: boolean;
    /** For information, as opposed to an error. */
    calm?: boolean;
    children?: Snippet;
  }
  const { title, text, busy = false, calm = false, children }: Props = $props();
</script>

<main class="column stack centered arrive">
  <img src={emblem} alt="" width="148" height="148" class={{ busy }} />
  <div class="stack" role={busy || calm ? 'status' : 'alert'}>
    <h1>{title}</h1>
    {#if text}<p class="dim">{text}</p>{/if}
  </div>
  {@render children?.()}
  <a class="button quiet" href="#/">{common.home}</a>
</main>

<style>
  main {
    --column: 420px;
    align-content: center;
    min-height: 100dvh;
    padding-block: 32px;
  }
  h1 {
    font-size: 1.7rem;
  }
  img {
    margin: 0 auto 6px;
    border-radius: 50%;
  }
  .busy {
    animation: glow 1.4s ease-in-out infinite alternate;
  }
  @keyframes glow {
    to {
      opacity: 0.5;
    }
  }
</style>
