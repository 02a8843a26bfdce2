<!-- A field with its limit in sight, and what is wrong with it. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string;
    max: number;
    placeholder?: string;
    rows?: number;
    problem?: string | null;
    oninput: (value: string) => unknown;
    /** The field has lost the focus, or Enter was pressed, after a change. */
    ondone?: () => unknown;
  }
  const { label, value, max, placeholder, rows, problem, oninput, ondone }: Props = $props();
  const id = $props.id();
  const attributes = $derived({
    id,
    placeholder,
    class: 'field',
    maxlength: max,
    'aria-invalid': !!problem,
    'aria-describedby': `${id}-problem`,
    onchange: ondone,
  });

  // A phone's keyboard may overrun `maxlength` while it composes a word.
  const set = (typed: string) => void oninput(typed.slice(0, max));
</script>

<div class="stack">
  <div class="row">
    <label class="eyebrow grow" for={id}>{label}</label>
    <span class="eyebrow" aria-hidden="true">{value.length}/{max}</span>
  </div>
  {#if rows}
    <textarea {...attributes} {rows} bind:value={() => value, set}></textarea>
  {:else}
    <input {...attributes} autocomplete="off" enterkeyhint="done" bind:value={() => value, set} />
  {/if}
  {#if problem}<p id="{id}-problem" class="bad small" role="alert">{problem}</p>{/if}
</div>

<style>
  .stack {
    --gap: 6px;
  }
</style>
