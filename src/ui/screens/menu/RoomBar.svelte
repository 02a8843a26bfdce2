<!-- The buttons along the top of every screen of a room. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const menu = lazy(() => import('./RoomMenu.svelte'));
</script>

<script lang="ts">
  import House from 'lucide-static/icons/house.svg?icon';
  import Menu from 'lucide-static/icons/menu.svg?icon';
  import type { Snippet } from 'svelte';
  import Lazy from '../../kit/Lazy.svelte';
  import { common } from '../../locales/home';
  import { room as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import JoinCall from '../call/JoinCall.svelte';
  import CastButtons from '../members/CastButtons.svelte';
  import PassOn from './PassOn.svelte';

  const { children }: { children?: Snippet } = $props();
  const room = useRoom();
  /** The lobby has room for the call below its bar. */
  const call = $derived(room.view.stage.kind === 'lobby' ? null : room.view.call);
  const holder = $derived(room.sharing?.holder);
  let isOpen = $state(false);
</script>

{#if holder}
  <PassOn name={holder.name} />
{:else}
  <a class="round glass spare" href="#/" aria-label={common.home}><House size={20} /></a>
{/if}
<span class={['grow', { hasCall: call }]}>
  {#if call}<JoinCall link={call} look="glass" />{/if}
</span>
{#if room.view.stage.kind === 'play'}<CastButtons play={room.view.stage.play} />{/if}
{@render children?.()}
<button class="round glass" aria-label={t.menu} onclick={() => (isOpen = true)}><Menu size={20} /></button>

{#if isOpen}<Lazy module={menu} props={{ onclose: () => (isOpen = false) }} />{/if}

<style>
  .hasCall {
    min-width: 44px;
    container: bar-gap / inline-size;
  }
</style>
