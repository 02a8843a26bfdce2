<!-- Fetches one game's words for scores, which need not be the game that the room plays now. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Pending, { type Placeholder } from '../../kit/Pending.svelte';
  import { useCatalog } from '../game/catalog';
  import type { ScoreWords } from '../game/score-words';

  interface Props {
    game: string;
    placeholder?: Placeholder;
    children: Snippet<[ScoreWords]>;
  }
  const { game, placeholder, children }: Props = $props();
  const catalog = useCatalog();
  const module = $derived(catalog.module(game));
  const scores = $derived(module.value?.screens.scores);
</script>

{#if scores?.value}{@render children(scores.value.words)}{:else}<Pending module={scores ?? module} {placeholder} />{/if}
