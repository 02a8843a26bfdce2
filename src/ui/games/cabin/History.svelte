<script lang="ts">
  import type { Setup } from '../../../engine/cabin';
  import Choices from '../../kit/Choices.svelte';
  import Chronicle from './Chronicle.svelte';
  import type { Dossier } from './dossier.svelte';
  import Journal from './Journal.svelte';
  import Suspects from './Suspects.svelte';
  import type { Play } from './formatters';
  import { t } from './words';

  const { play, setup, dossier }: { play: Play; setup: Setup; dossier: Dossier } = $props();
  type Book = keyof typeof t.books;

  const books: Book[] = $derived(play.seat === null ? ['chronicle', 'suspects'] : ['chronicle', 'journal', 'suspects']);
  // It always opens on the public book, so that a stray tap shows no secret.
  let book = $state<Book>('chronicle');
</script>

<Choices
  label={books.map((one) => t.books[one]).join(', ')}
  options={books.map((value) => ({ value, label: t.books[value] }))}
  chosen={book}
  onchoose={(chosen) => (book = chosen)}
/>
{#if book === 'chronicle'}
  <Chronicle {play} />
{:else if book === 'journal'}
  <Journal {play} {setup} />
{:else}
  <Suspects {play} {dossier} />
{/if}
