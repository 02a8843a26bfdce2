<!-- The seasons or decks saved on this device. -->
<script lang="ts" generics="T extends Named">
  import Pencil from 'lucide-static/icons/pencil.svg?icon';
  import Trash from 'lucide-static/icons/trash-2.svg?icon';
  import { cleanLine } from '../../../room/wire/text';
  import Confirm from '../../kit/Confirm.svelte';
  import SavedRow from '../../kit/SavedRow.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { isolated } from '../../locales/format';
  import type { Named, SetupFormat } from './format';

  interface Props {
    format: SetupFormat<T>;
    /** Two may share a name, and this tells them apart. */
    summaryOf: (setup: T) => string;
    /** If given, they can be renamed. */
    maxNameLength?: number;
    onchoose: (setup: T) => unknown;
  }
  const { format, summaryOf, maxNameLength, onchoose }: Props = $props();
  const { words: t, saved, nameOf } = $derived(format);

  const setups = $derived(saved.all());
  let doomed = $state.raw<T | null>(null);
  let renamed = $state.raw<T | null>(null);
  let typed = $state('');
  let hasFailed = $state(false);

  /** Closing the sheet in any way keeps what was typed. */
  function rename() {
    const name = cleanLine(typed.slice(0, maxNameLength));
    if (renamed && name) hasFailed = !saved.replace(renamed, { ...renamed, name });
    renamed = null;
  }
</script>

<h3>{t.saved}</h3>
{#if setups.length > 0}
  <ul class="stack" aria-label={t.saved}>
    {#each setups as setup, at (at)}
      <SavedRow name={nameOf(setup)} summary={summaryOf(setup)} onchoose={() => onchoose(setup)}>
        {#if maxNameLength}
          <button
            class="round dim"
            aria-label={t.renameOne(nameOf(setup))}
            onclick={() => ([renamed, typed] = [setup, setup.name ?? ''])}
          >
            <Pencil size={18} />
          </button>
        {/if}
        <button class="round dim" aria-label={t.deleteOne(nameOf(setup))} onclick={() => (doomed = setup)}>
          <Trash size={18} />
        </button>
      </SavedRow>
    {/each}
  </ul>
{:else}
  <p class="dim small">{t.noneSaved}</p>
{/if}
{#if hasFailed}<p class="bad small" role="alert">{t.outcomes['no-storage']}</p>{/if}

{#if renamed}
  <Sheet title={t.rename} onclose={rename}>
    <form class="stack" onsubmit={(event) => (event.preventDefault(), rename())}>
      <input class="field" aria-label={t.newName} maxlength={maxNameLength} autocomplete="off" bind:value={typed} />
      <button class="button primary" disabled={!cleanLine(typed)}>{t.done}</button>
    </form>
  </Sheet>
{/if}

{#if doomed}
  {const setup = $derived(doomed)}
  <Confirm
    title={t.deleteAsk(isolated(nameOf(setup)))}
    text={summaryOf(setup)}
    action={t.delete}
    onconfirm={() => (hasFailed = !saved.delete(setup))}
    onclose={() => (doomed = null)}
  />
{/if}

<style>
  ul {
    --gap: 6px;
  }
</style>
