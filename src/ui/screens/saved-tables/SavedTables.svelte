<!-- In the organiser's lobby: each saved table as a button that sets it. With none saved, it shows nothing. -->
<script lang="ts">
  import Bookmark from 'lucide-static/icons/bookmark.svg?icon';
  import Check from 'lucide-static/icons/check.svg?icon';
  import { untrack } from 'svelte';
  import type { Terms } from '../../../room/wire/entry';
  import { livePace } from '../../../room/wire/pace';
  import { same } from '../../../room/wire/same';
  import Banner from '../../kit/Banner.svelte';
  import { isolated } from '../../locales/format';
  import { room as roomWords, savedTables as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { useCatalog } from '../game/catalog';
  import { fetchGameOf, hasNewerRules, nameOf, readTable } from './reading';
  import { savedTables, type SavedTable } from './tables';
  import TablesSheet from './TablesSheet.svelte';

  interface Props {
    terms: Terms;
    /** Whether the sheet that saves and edits them is open. The lobby also has a button for that. */
    isEditing: boolean;
    onedit: (isEditing: boolean) => void;
  }
  const { terms, isEditing, onedit }: Props = $props();
  const room = useRoom();
  const catalog = useCatalog();

  let tables = $state.raw(savedTables());
  let failure = $state.raw<{ table: SavedTable; reason: string }>();
  let lastChosen: SavedTable | undefined;

  /** Everyone in a room of a later format has an app that knows today's rules. */
  const mayOutdateApps = $derived(
    !room.mode && room.view.format === 1 && tables.some((table) => hasNewerRules(table, terms, catalog)),
  );

  $effect(() => {
    for (const table of tables) untrack(() => void fetchGameOf(table, catalog));
  });

  function reread() {
    tables = savedTables();
    failure = undefined;
  }

  /** A room on one device runs no timers, so it can't keep the Classic pace's hours. */
  function forRoom(saved: Terms): Terms {
    const game = catalog.module(saved.game).value?.versions[0];
    return room.mode && game && saved.pace.kind === 'classic' ? { ...saved, pace: livePace(game) } : saved;
  }

  function isSet(table: SavedTable): boolean {
    const saved = readTable(table, catalog).terms;
    const { game, rules, setup, pace } = terms;
    return saved !== undefined && same(forRoom(saved), { game, rules, setup, pace });
  }

  async function choose(table: SavedTable) {
    lastChosen = table;
    failure = undefined;
    await fetchGameOf(table, catalog);
    if (lastChosen !== table) return;
    const { terms: saved, summary } = readTable(table, catalog);
    if (!saved) failure = { table, reason: summary };
    else if (!isSet(table) && !(await room.host.configure(() => forRoom(saved))) && room.refusal) {
      failure = { table, reason: roomWords.refusal[room.refusal] };
      room.refusal = null;
    }
  }
</script>

<svelte:window onstorage={() => (tables = savedTables())} />

{#if tables.length > 0}
  <section class="stack" aria-label={t.title}>
    <div class="row">
      <h2 class="eyebrow grow">{t.title}</h2>
      <button class="button quiet small edit" onclick={() => onedit(true)}>{t.edit}</button>
    </div>
    {#if mayOutdateApps}<p class="dim small">{t.needsUpdate}</p>{/if}
    <div class="ways">
      {#each tables as table (table.line)}
        {const isPressed = $derived(isSet(table))}
        <button class="button" aria-pressed={isPressed} onclick={() => choose(table)}>
          {#if isPressed}<Check size={16} />{:else}<Bookmark size={16} />{/if}
          <bdi class="clip">{nameOf(table)}</bdi>
        </button>
      {/each}
    </div>
    {#if failure}
      <!-- The table may have been chosen in the sheet, from far down the lobby. -->
      <div {@attach (banner) => banner.scrollIntoView({ block: 'nearest' })}>
        <Banner title={t.unusable(isolated(nameOf(failure.table)))} text={failure.reason} />
      </div>
    {/if}
  </section>
{/if}

{#if isEditing}<TablesSheet
    {terms}
    {tables}
    {mayOutdateApps}
    onchoose={choose}
    onchange={reread}
    onclose={() => onedit(false)}
  />{/if}

<style>
  section {
    --gap: 8px;
  }
  .edit {
    margin: -10px -10px -8px 0;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
