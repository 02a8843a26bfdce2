<!-- In the bar of a game under way: who its game master is, and the way to its characters. A plain game has neither. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const castSheet = lazy(() => import('./CastSheet.svelte'));
</script>

<script lang="ts">
  import Drama from 'lucide-static/icons/drama.svg?icon';
  import type { PlayView } from '../../../room/view/types';
  import Lazy from '../../kit/Lazy.svelte';
  import { isolated } from '../../locales/format';
  import { lobby as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';

  const { play }: { play: PlayView } = $props();
  const room = useRoom();
  const { master, characters } = $derived(play);
  let isOpen = $state(false);
</script>

<!-- The bar of a shared phone has no room for it. -->
{#if master && !master.isMe && !room.sharing}
  <button class="glass master spare" aria-label={t.isMaster(isolated(master.name))} onclick={() => (isOpen = true)}>
    <span class="clip">{t.master}</span>
    <bdi class="clip">{master.name}</bdi>
  </button>
{/if}
{#if characters.some(({ portrait, about }) => portrait || about)}
  <button class="round glass spare" aria-label={t.characters} onclick={() => (isOpen = true)}>
    <Drama size={20} />
  </button>
{/if}
{#if isOpen}<Lazy module={castSheet} props={{ play, onclose: () => (isOpen = false) }} />{/if}

<style>
  .master {
    display: grid;
    align-content: center;
    max-width: 160px;
    height: 44px;
    padding-inline: 14px;
    border-radius: 22px;
    font-size: 0.85rem;
    font-weight: 800;
    line-height: 1.2;
  }
  span {
    color: var(--accent);
    font-size: 0.7rem;
  }
  /* Both open the same sheet, and on the narrowest phones the name needs the room. */
  @media (max-width: 359px) {
    .master + .round {
      display: none;
    }
  }
</style>
