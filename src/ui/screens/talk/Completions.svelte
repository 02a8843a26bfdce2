<!-- The names that could finish a mention. The focus stays in the field, which has the keys. -->
<script lang="ts">
  import { talk as t } from '../../locales/room';

  interface Props {
    id: string;
    offers: string[];
    chosen: number;
    onchoose: (name: string) => void;
  }
  const { id, offers, chosen, onchoose }: Props = $props();
</script>

{#if offers.length > 0}
  <div {id} role="listbox" tabindex="0" aria-label={t.mention} onmousedown={(event) => event.preventDefault()}>
    {#each offers as name, i (name)}
      <button
        type="button"
        class="clip"
        role="option"
        id="{id}-{i}"
        tabindex="-1"
        aria-selected={i === chosen}
        onclick={() => onchoose(name)}
        {@attach (option) => void (i === chosen && option.scrollIntoView({ block: 'nearest' }))}
      >
        <bdi>{name}</bdi>
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    position: absolute;
    z-index: 2;
    bottom: calc(100% + 4px);
    width: min(100%, 280px);
    /* Four names and a half, which shows that it scrolls. */
    max-height: min(206px, 36cqh);
    padding: 4px;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--surface);
    box-shadow: 0 4px 20px #000a;
    overscroll-behavior: contain;
  }
  button {
    display: block;
    width: 100%;
    height: 44px;
    padding-inline: 12px;
    border-radius: 10px;
    font-weight: 700;
    text-align: start;
  }
  [aria-selected='true'] {
    background: var(--line);
  }
</style>
