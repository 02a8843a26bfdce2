<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const forgetSheet = lazy(() => import('./ForgetSheet.svelte'));
</script>

<script lang="ts">
  import Trash from 'lucide-static/icons/trash-2.svg?icon';
  import { fragmentOf } from '../../../room/invitation';
  import { forgetRoom, savedRooms, type RoomSummary, type SavedRoom } from '../../../sync/storage/room-store';
  import Lazy from '../../kit/Lazy.svelte';
  import { isolated } from '../../locales/format';
  import { forgetWhere } from '../../app/preferences';
  import { dayAndTime } from '../../app/time';
  import { home as t } from '../../locales/home';
  import { useCatalog } from '../game/catalog';

  /** `except` is the id of a room to leave out. */
  const { title, except }: { title: string; except?: string } = $props();
  const catalog = useCatalog();

  let rooms = $state.raw<SavedRoom[]>([]);
  let chosen = $state.raw<SavedRoom | null>(null);
  let failed = $state(false);

  // Where storage is blocked there are no rooms to list; opening one explains that.
  const load = async () => (rooms = (await savedRooms().catch(() => [])).filter(({ id }) => id !== except));
  void load();

  function partIn({ dealing, directsDealer, isHost, hostName }: RoomSummary): string {
    if (dealing && dealing !== 'declined') return isHost ? t.dealer : t.offered;
    return directsDealer ? t.organiser : isHost ? t.yours : t.hostedBy(isolated(hostName));
  }

  async function forget({ id }: SavedRoom) {
    try {
      const { forgetCache } = await import('../../../sync/doc/cache');
      await forgetRoom(id);
      forgetWhere((name) => name.includes(id));
      await load();
      await forgetCache(id);
      failed = false;
    } catch {
      failed = true;
    }
  }
</script>

{#if rooms.length > 0}
  <section class="stack">
    <h2 class="eyebrow">{title}</h2>
    <ul class="stack">
      {#each rooms as room (room.id)}
        {const { summary } = $derived(room)}
        {const game = $derived(catalog.manifest(summary?.game))}
        <li class="row" data-theme={game.id}>
          <a class="grow" href={fragmentOf({ ...room.invitation, local: room.mode && true })}>
            <span class="title clip">{summary ? game.words.title : t.unvisited}</span>
            <span class="dim small">
              {#if summary}
                {#if summary.hasLeft}{t.hasLeft}{:else}<span class={{ good: summary.stage === 'play' }}>
                    {t.stage[summary.stage]}
                  </span>{/if} ·
                {room.mode ? t.modes[room.mode] : partIn(summary)} ·
              {/if}
              {dayAndTime(room.openedAt)}
            </span>
          </a>
          <button class="round dim" aria-label={t.forget} onclick={() => (chosen = room)}><Trash size={18} /></button>
        </li>
      {/each}
    </ul>
  </section>
{/if}
{#if failed}<p class="bad small" role="alert">{t.notForgotten}</p>{/if}

{#if chosen}
  <Lazy module={forgetSheet} props={{ room: chosen, onforget: forget, onclose: () => (chosen = null) }} />
{/if}

<style>
  section {
    --gap: 10px;
    text-align: start;
  }
  li {
    padding-right: 4px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  a {
    display: grid;
    padding: 10px 0 10px 14px;
    text-decoration: none;
  }
  .title {
    font: 1.12rem/1.3 var(--display);
  }
</style>
