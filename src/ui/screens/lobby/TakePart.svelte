<!-- Whether this member plays or watches. The organiser may also be the game master. -->
<script lang="ts">
  import type { MemberView } from '../../../room/view/types';
  import Choices from '../../kit/Choices.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { lobby as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';

  const PARTS = ['player', 'watcher', 'master'] as const;

  const { me }: { me: MemberView } = $props();
  const room = useRoom();
  const { isOrganiser, master, format } = $derived(room.view);
  const part = $derived(master?.isMe ? 'master' : me.plays ? 'player' : 'watcher');

  const choose = (next: typeof part) =>
    next === 'master' ? room.player.beMaster() : room.player.takePart(next === 'player');
</script>

{#if format > 1 && (isOrganiser || master?.isMe)}
  <div>
    <Choices
      label={t.yourPart}
      options={PARTS.map((value) => ({ value, label: t.parts[value] }))}
      chosen={part}
      onchoose={choose}
    />
  </div>
  {#if part !== 'player'}<p class="dim small">{t.partHints[part]}</p>{/if}
{:else}
  <Switch
    label={t.iPlay}
    hint={isOrganiser ? t.hostPlaysHint : t.guestPlaysHint}
    on={me.plays}
    onflip={(plays) => room.player.takePart(plays)}
  />
{/if}

<style>
  /* Three words must share a card on the narrowest phone. */
  div :global([role='group'] button) {
    padding-inline: 4px;
    white-space: nowrap;
  }
</style>
