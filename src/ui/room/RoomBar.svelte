<!-- The buttons along the top of every screen of a room, and the menu behind one of them. -->
<script lang="ts">
  import House from 'lucide-static/icons/house.svg?icon';
  import Menu from 'lucide-static/icons/menu.svg?icon';
  import UserMinus from 'lucide-static/icons/user-round-minus.svg?icon';
  import type { Snippet } from 'svelte';
  import { common } from '../app/words';
  import ConnectionPanel from '../connection/ConnectionPanel.svelte';
  import CourierMenu from '../courier/CourierMenu.svelte';
  import LanguageButton from '../kit/LanguageButton.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import Members from '../lobby/Members.svelte';
  import RemoveSheet from '../lobby/RemoveSheet.svelte';
  import PhoneMenu from '../phone/PhoneMenu.svelte';
  import RecoveryMenu from '../recovery/RecoveryMenu.svelte';
  import NarratorMenu from '../table/NarratorMenu.svelte';
  import Invite from './Invite.svelte';
  import LastGame from './LastGame.svelte';
  import { useRoom } from './open-room.svelte';
  import { t } from './words';

  const { children }: { children?: Snippet } = $props();
  const room = useRoom();
  const watchers = $derived(room.view.stage.kind === 'play' ? room.view.members.filter(({ seated }) => !seated) : []);
  let isOpen = $state(false);
  let isRemoving = $state(false);
</script>

<a class="round glass" href="#/" aria-label={common.home}><House size={20} /></a>
<span class="grow"></span>
{@render children?.()}
<button class="round glass" aria-label={t.menu} onclick={() => (isOpen = true)}><Menu size={20} /></button>

{#if isOpen}
  <Sheet title={t.menu} onclose={() => (isOpen = false)}>
    <div class="row"><span class="grow">{common.language}</span><LanguageButton /></div>
    <LastGame />
    {#if room.mode}<NarratorMenu />{:else}
      <h3 class="eyebrow">{t.invite}</h3>
      <Invite />
      {#if watchers.length > 0}
        <h3 class="eyebrow">{t.watchers}</h3>
        <Members members={watchers} />
      {/if}
      {#if room.view.isHost && room.view.members.some(({ isMe, lodger }) => !isMe && !lodger)}
        <button class="button" onclick={() => (isRemoving = true)}><UserMinus size={18} />{t.removeSome}</button>
        {#if isRemoving}<RemoveSheet onclose={() => (isRemoving = false)} />{/if}
      {/if}
      <NarratorMenu />
      <PhoneMenu />
      <ConnectionPanel />
      <CourierMenu />
      <RecoveryMenu ondone={() => (isOpen = false)} />
    {/if}
  </Sheet>
{/if}
