<script lang="ts">
  import { savedTables as t } from '../../locales/room';
  import { TABLE_LIMITS, type SaveProblem } from './tables';

  interface Props {
    name: string;
    action: string;
    /** Gives the reason if it failed. */
    onsave: () => SaveProblem | null;
  }
  let { name = $bindable(), action, onsave }: Props = $props();
  let problem = $state<SaveProblem | null>(null);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    problem = onsave();
  }
</script>

<form class="row" onsubmit={submit}>
  <input
    class="field"
    aria-label={t.name}
    placeholder={t.name}
    autocomplete="off"
    enterkeyhint="done"
    dir="auto"
    bind:value={name}
    oninput={() => (problem = null)}
  />
  <button class="button">{action}</button>
</form>
{#if problem}<p class="bad small" role="alert">{t.refusals(TABLE_LIMITS)[problem]}</p>{/if}

<style>
  button {
    flex: none;
    padding-inline: 14px;
  }
</style>
