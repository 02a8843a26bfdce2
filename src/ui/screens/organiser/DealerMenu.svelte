<!-- The menu's section on the dealer: who hosts, and for the organiser, the ways to change that. -->
<script lang="ts">
  import Crown from 'lucide-static/icons/crown.svg?icon';
  import Smartphone from 'lucide-static/icons/smartphone.svg?icon';
  import Spade from 'lucide-static/icons/spade.svg?icon';
  import Confirm from '../../kit/Confirm.svelte';
  import { organiser as t } from '../../locales/dealer';
  import { isolated } from '../../locales/format';
  import { lobby as lobbyWords } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { otherPeople } from '../../room/people';
  import Code from '../dealer/Code.svelte';
  import { isGameOn } from '../../room/game-on';
  import PassOnSheet from './PassOnSheet.svelte';
  import UseDealerSheet from './UseDealerSheet.svelte';

  /** Closes the menu, for an action whose outcome shows on the screen behind it. */
  const { ondone }: { ondone: () => void } = $props();
  const room = useRoom();
  const { dealer, isOrganiser, members, hostOnline, hostDealt } = $derived(room.view);
  const organiser = $derived(members.find((member) => member.isOrganiser));
  const isRunning = $derived(isGameOn(room.view));
  let open = $state<'use' | 'pass' | 'take' | null>(null);
  const onclose = () => (open = null);
</script>

<h3 class="eyebrow">{t.heading}</h3>
{#if dealer}
  <div>
    <strong>{t.kinds[dealer.kind]}</strong>
    <span class="dim small">· <Code key={dealer.key} /> · {hostOnline ? lobbyWords.online : lobbyWords.offline}</span>
    <p class="dim small">
      {isRunning && hostDealt ? t.hostDealt : lobbyWords.trust}
      {organiser && !isOrganiser ? t.organisedBy(isolated(organiser.name)) : ''}
    </p>
  </div>
{/if}
{#if isOrganiser}
  {#if dealer && otherPeople(room.view).length > 0}
    <button class="button" onclick={() => (open = 'pass')}><Crown size={18} />{t.passOn}</button>
  {/if}
  {#if dealer && isRunning}
    <p class="dim small">{t.notInGame}</p>
  {:else}
    <button class="button" onclick={() => (open = 'use')}><Spade size={18} />{dealer ? t.useAnother : t.use}</button>
    {#if dealer}
      <button class="button" onclick={() => (open = 'take')}><Smartphone size={18} />{t.takeBack}</button>
    {/if}
  {/if}

  {#if open === 'use'}
    <UseDealerSheet {onclose} />
  {:else if open === 'pass'}
    <PassOnSheet {onclose} {ondone} />
  {:else if open === 'take' && organiser}
    {const { key } = $derived(organiser)}
    <Confirm
      title={t.takeBackTitle}
      text="{t.takeBackHint} {hostOnline ? '' : t.takeBackWaits}"
      action={t.takeBackNow}
      onconfirm={() => room.host.resign(key).then(ondone)}
      {onclose}
    />
  {/if}
{/if}
