<!-- Stands in a channel's place, and shows those of its posts that have some words or an author. -->
<script lang="ts">
  import X from 'lucide-static/icons/x.svg?icon';
  import { talk as t } from '../../locales/room';
  import { authorOf, type Post, type Section } from './conversation';
  import Posts from './Posts.svelte';
  import { highlightOf, search } from './search';

  interface Props {
    label: string;
    posts: Post[];
    sections: readonly Section[];
    announces: boolean;
    /** It is given the post to show in its place, if one was picked. */
    onend: (id?: string) => void;
  }
  const { label, posts, sections, announces, onend }: Props = $props();

  let words = $state('');
  let author = $state('');
  const authors = $derived([...new Set(posts.map(authorOf))].sort((a, b) => a.localeCompare(b)));
  const results = $derived(search(posts, { words, author }));
  const found = $derived(highlightOf(words));
</script>

<div role="search">
  <input
    class="field"
    type="search"
    aria-label={t.search}
    placeholder={t.search}
    autocomplete="off"
    enterkeyhint="search"
    maxlength="200"
    bind:value={words}
    onkeydown={({ key }) => key === 'Escape' && onend()}
    {@attach (field) => field.focus()}
  />
  <select class="field clip" aria-label={t.author} bind:value={author}>
    <option value="">{t.everyone}</option>
    {#each authors as name (name)}<option value={name}>{name}</option>{/each}
  </select>
  <button class="round" aria-label={t.closeSearch} onclick={() => onend()}><X size={20} /></button>
  <p class="dim small" role="status">{found || author ? t.found(results.length) : ''}</p>
</div>
<!-- The list keeps its rows' heights by their places, so other results need a new one. -->
{#key `${author}\n${words}`}
  <Posts {label} empty={t.nothingFound} posts={results} {sections} {announces} {found} onlocate={onend} />
{/key}

<style>
  div {
    display: grid;
    flex: none;
    grid-template-columns: 3fr 2fr auto;
    gap: 0 6px;
  }
  .field {
    min-height: 44px;
    padding: 8px 10px;
  }
  input::-webkit-search-cancel-button {
    display: none;
  }
  button {
    margin-inline: -4px -8px;
  }
  p {
    grid-column: 1 / -1;
  }
  p:not(:empty) {
    padding-top: 4px;
  }
</style>
