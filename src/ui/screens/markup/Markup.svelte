<!-- Draws a post. Its words only ever become text nodes, and nothing is fetched until a link is followed. -->
<script lang="ts">
  import Sentence from '../../kit/Sentence.svelte';
  import { parseMarkup, type Inline } from './markup';

  interface Props {
    text: string;
    /** Those whom an `@` can mention. */
    names?: readonly string[];
    /** What to highlight, as for a search. The whole pattern must be one capturing group. */
    found?: RegExp | null;
    /** Set for a sentence of the app's own, in which any marks belong to someone's name. */
    isPlain?: boolean;
  }
  const { text, names = [], found = null, isPlain = false }: Props = $props();
  // A list hands its rows new props as it scrolls. Through these, only new values cause a new parse.
  const source = $derived(text);
  const nameList = $derived(names.join('\n'));
  const paragraphs: Inline[][] = $derived(
    isPlain ? [[{ kind: 'text', text: source }]] : parseMarkup(source, nameList.split('\n')),
  );
</script>

<!-- White space between these tags would show in the post. -->
<!-- prettier-ignore -->
{#snippet words(typed: string)}{#if found}{#each typed.split(found) as part, i (i)}{#if i % 2}<mark>{part}</mark>{:else}{part}{/if}{/each}{:else if isPlain}<Sentence text={typed} />{:else}{typed}{/if}{/snippet}

{#snippet draw(inlines: Inline[])}
  {#each inlines as one, i (i)}
    {#if one.kind === 'text'}
      {@render words(one.text)}
    {:else if one.kind === 'break'}
      <br />
    {:else if one.kind === 'mention'}
      <bdi class="mention whole">{@render words(one.text)}</bdi>
    {:else if one.kind === 'link'}
      <a href={one.href} target="_blank" rel="noopener noreferrer nofollow">
        {@render draw(one.children)}{#if one.host}<bdi class="host" dir="ltr">{` (${one.host})`}</bdi>{/if}
      </a>
    {:else if one.kind === 'bold'}
      <strong>{@render draw(one.children)}</strong>
    {:else}
      <em>{@render draw(one.children)}</em>
    {/if}
  {/each}
{/snippet}

{#each paragraphs as paragraph, i (i)}
  <p dir={isPlain ? undefined : 'auto'}>{@render draw(paragraph)}</p>
{/each}

<style>
  p + p {
    margin-top: 0.6em;
  }
  strong {
    font-weight: 800;
  }
  a,
  .mention {
    color: var(--accent);
  }
  /* A name is never split, although the words around it may be. */
  .mention {
    display: inline-block;
    font-weight: 700;
  }
  .host {
    color: var(--text);
    font-size: 0.85em;
  }
  mark {
    border-radius: 3px;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
