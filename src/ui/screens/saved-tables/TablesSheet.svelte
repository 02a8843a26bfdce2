<!-- Saves the lobby's table under a name, and overwrites, renames or deletes those saved before. -->
<script lang="ts">
  import Pencil from 'lucide-static/icons/pencil.svg?icon';
  import Trash from 'lucide-static/icons/trash-2.svg?icon';
  import type { Terms } from '../../../room/wire/entry';
  import Confirm from '../../kit/Confirm.svelte';
  import SavedRow from '../../kit/SavedRow.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { isolated } from '../../locales/format';
  import { savedTables as t } from '../../locales/room';
  import { useCatalog } from '../game/catalog';
  import { nameOf, readTable } from './reading';
  import TableNameForm from './TableNameForm.svelte';
  import { deleteTable, renameTable, saveTable, TABLE_LIMITS, tableNamed, type SavedTable } from './tables';

  interface Props {
    terms: Terms;
    tables: SavedTable[];
    /** Choosing one may leave an older app out. */
    mayOutdateApps: boolean;
    onchoose: (table: SavedTable) => unknown;
    /** The stored list has changed. */
    onchange: () => void;
    onclose: () => void;
  }
  const { terms, tables, mayOutdateApps, onchoose, onchange, onclose }: Props = $props();
  const catalog = useCatalog();

  let name = $state('');
  let newName = $state('');
  let status = $state<'saved' | 'no-storage' | null>(null);
  let step = $state.raw<{ kind: 'edit' | 'overwrite' | 'delete'; table: SavedTable } | null>(null);

  function saveNew() {
    const problem = saveTable(name, terms);
    const namesake = problem === 'name-taken' && tableNamed(name);
    status = null;
    if (namesake) step = { kind: 'overwrite', table: namesake };
    else if (!problem) finish();
    return namesake ? null : problem;
  }

  function rename(table: SavedTable) {
    const problem = renameTable(table, newName);
    if (!problem) finish();
    return problem;
  }

  function finish(outcome: typeof status = 'saved') {
    status = outcome;
    if (outcome === 'saved') name = '';
    step = null;
    onchange();
  }

  function edit(table: SavedTable) {
    newName = table.name;
    step = { kind: 'edit', table };
  }
</script>

<Sheet title={t.title} {onclose}>
  <p class="dim small">{t.hint(TABLE_LIMITS.tables)}</p>
  <TableNameForm bind:name action={t.save} onsave={saveNew} />
  <div class="small" role="status">
    {#if status === 'saved'}<p class="good">{t.saved}</p>{/if}
    {#if status === 'no-storage'}<p class="bad">{t.refusals(TABLE_LIMITS)['no-storage']}</p>{/if}
  </div>
  {#if tables.length > 0}
    {#if mayOutdateApps}<p class="dim small">{t.needsUpdate}</p>{/if}
    <ul class="stack" aria-label={t.title}>
      {#each tables as table (table.line)}
        <SavedRow
          name={nameOf(table)}
          summary={readTable(table, catalog).summary}
          onchoose={() => {
            onchoose(table);
            onclose();
          }}
        >
          {#if table.fields}
            <button class="round dim" aria-label={t.editOne(nameOf(table))} onclick={() => edit(table)}>
              <Pencil size={18} />
            </button>
          {/if}
          <button
            class="round dim"
            aria-label={t.deleteOne(nameOf(table))}
            onclick={() => (step = { kind: 'delete', table })}
          >
            <Trash size={18} />
          </button>
        </SavedRow>
      {/each}
    </ul>
  {/if}
</Sheet>

{#if step}
  {const { kind, table } = $derived(step)}
  {const shown = $derived(isolated(nameOf(table)))}
  {#if kind === 'edit'}
    <Sheet title={shown} onclose={() => (step = null)}>
      <TableNameForm bind:name={newName} action={t.rename} onsave={() => rename(table)} />
      <button class="button" onclick={() => (step = { kind: 'overwrite', table })}>{t.overwriteWithThese}</button>
    </Sheet>
  {:else if kind === 'overwrite'}
    <Confirm
      title={t.overwriteAsk(shown)}
      text={t.overwriteHint}
      action={t.overwrite}
      onconfirm={() => finish(saveTable(table.name, terms, table) ? 'no-storage' : 'saved')}
      onclose={() => (step = null)}
    />
  {:else}
    <Confirm
      title={t.deleteAsk(shown)}
      text={readTable(table, catalog).summary}
      action={t.delete}
      onconfirm={() => finish(deleteTable(table) ? null : 'no-storage')}
      onclose={() => (step = null)}
    />
  {/if}
{/if}

<style>
  ul {
    --gap: 6px;
  }
  [role='status']:not(:has(p)) {
    position: absolute;
  }
</style>
