<!-- A ballot or an action that has been declared: how far it has got, and what stands if it failed. -->
<script lang="ts" generics="T">
  import type { Declared } from '../../../room/view/types';
  import { play as playWords } from '../../locales/room';
  import MoveProgress from '../../screens/play/MoveProgress.svelte';
  import { hasFailed } from './voices';
  import { moves } from './words';

  interface Props {
    move: Declared<T>;
    /** Null for a move that takes an earlier one back. */
    tell: (value: T) => string | null;
    onwithdraw: () => unknown;
  }
  const { move, tell, onwithdraw }: Props = $props();
  const counts = $derived.by(() => {
    const value = move.chosen;
    return value === null ? null : tell(value);
  });
</script>

{#if move.last}
  <div class="row small">
    <div class="grow whole" role="status">
      <strong><bdi>{tell(move.last.value) ?? moves.withdrawn}</bdi></strong>
      <MoveProgress progress={move.last.progress} />
      {#if hasFailed(move)}<p>{counts === null ? moves.nothingStands : moves.stillStands(counts)}</p>{/if}
    </div>
    {#if counts !== null}<button class="button quiet" onclick={onwithdraw}>{playWords.takeBack}</button>{/if}
  </div>
{/if}

<style>
  .button {
    flex: none;
    margin: -4px -10px -4px 0;
  }
</style>
