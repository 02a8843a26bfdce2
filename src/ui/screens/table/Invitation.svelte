<!-- The way into the room, and into its voice call. -->
<script lang="ts">
  import Phone from 'lucide-static/icons/phone.svg?icon';
  import Qr from '../../kit/Qr.svelte';
  import { room as roomWords } from '../../locales/room';
  import { tableScreen as t } from '../../locales/table-screen';
  import { useRoom } from '../../room/open-room.svelte';

  const { caption, isLarge = false }: { caption: string; isLarge?: boolean } = $props();
  const room = useRoom();
  const call = $derived(room.view.call && new URL(room.view.call));
</script>

<div class={['invitation', { isLarge }]}>
  <div class="code"><Qr text={room.link} label={roomWords.qrLabel} /></div>
  <div class="words glass">
    <p>{caption}</p>
    {#if call}
      <a class="clip" href={call.href} target="_blank" rel="noopener noreferrer">
        <span class="row"><Phone />{t.call}</span>
        {call.host}{isLarge && call.pathname !== '/' ? call.pathname : ''}
      </a>
    {/if}
  </div>
</div>

<style>
  .invitation {
    display: flex;
    flex: none;
    order: var(--after-people);
    gap: 6px;
    align-items: center;
    margin-top: auto;
    font-weight: 700;
    line-height: 1.15;
  }
  .code {
    display: flex;
    flex: none;
    justify-content: center;
    height: 124px;
    aspect-ratio: 1;
  }
  .code > :global(svg) {
    width: auto;
    max-width: 100%;
    height: 100%;
  }
  .words {
    display: grid;
    gap: 2px;
    padding: 4px 6px;
    border-radius: 12px;
  }
  a {
    --row-gap: 6px;
    min-height: 44px;
    color: var(--accent);
    text-decoration: none;
  }
  .isLarge {
    /* It is the first in the rail to give up room. */
    flex: 0 1000 auto;
    flex-direction: column;
    order: 0;
    min-height: 210px;
    margin-block: auto;
    text-align: center;
  }
  .isLarge .code {
    flex: 0 1 auto;
    width: 100%;
    height: min(var(--rail), 90vw);
    min-height: 124px;
    aspect-ratio: auto;
  }
  .isLarge .words {
    flex: none;
    max-width: 100%;
    padding-inline: 12px;
    font-size: 20px;
  }
  .isLarge .row {
    justify-content: center;
  }
</style>
