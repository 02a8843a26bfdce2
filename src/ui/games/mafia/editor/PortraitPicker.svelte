<script lang="ts">
  import { PORTRAITS as ALL, type Portrait } from '../../../../engine/mafia/card';
  import { isShipped } from '../../../../engine/mafia/cards';
  import { PORTRAITS } from '../art';
  import { cards } from '../words';
  import { cardEditor as t } from './words';

  const { chosen, onchoose }: { chosen: Portrait; onchoose: (portrait: Portrait) => unknown } = $props();
  const name = $props.id();

  /** The faces that no card has come first: a new role is easier to tell apart with one. */
  const portraits = ALL.toSorted((a, b) => Number(isShipped(a)) - Number(isShipped(b)));
  const nameOf = (portrait: Portrait) => (isShipped(portrait) ? cards.shipped[portrait].name : t.portraits[portrait]);
</script>

<div role="radiogroup" aria-label={t.portrait}>
  {#each portraits as portrait (portrait)}
    <label>
      <input class="unseen" type="radio" {name} checked={portrait === chosen} onchange={() => onchoose(portrait)} />
      <img src={PORTRAITS[portrait]} alt={nameOf(portrait)} width="54" height="54" />
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    /* Half a portrait at the edge shows that there are more. */
    grid-auto-columns: max(46px, (100% - 30px) / 5.4);
    grid-auto-flow: column;
    grid-template-rows: 54px 54px;
    gap: 6px;
    padding: 3px 3px 8px;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  label {
    position: relative;
    border-radius: 12px;
    cursor: pointer;
  }
  img {
    display: block;
    width: 100%;
    object-fit: cover;
    object-position: center 30%;
    border-radius: inherit;
  }
  label:has(:checked) {
    box-shadow: 0 0 0 3px var(--accent);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--text);
  }
</style>
