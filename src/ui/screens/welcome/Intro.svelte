<!-- The game in three cards. They open unasked for a newcomer, and for anyone else at a tap. -->
<script lang="ts">
  import ChevronDown from 'lucide-static/icons/chevron-down.svg?icon';
  import type { Terms } from '../../../room/wire/entry';
  import { welcome as t } from '../../locales/room';
  import { useCatalog } from '../game/catalog';
  import { Learner } from './learner';

  interface Props {
    terms: Terms;
    players: number;
    /** Whether a newcomer finds the cards open. */
    greets?: boolean;
  }
  const { terms, players, greets = false }: Props = $props();
  const catalog = useCatalog();
  const cards = $derived(catalog.module(terms.game).value?.screens.intro(terms.setup, players));
  const game = $derived(terms.game);
  const learner = $derived(new Learner(game));
  /** A tap overrides this until the game changes. */
  let isOpen = $derived(greets && learner.needsIntro);
  let toggle = $state<HTMLElement>();

  function close() {
    learner.passIntro();
    isOpen = false;
    toggle?.focus();
  }
</script>

{#if cards}
  <section class="stack" aria-label={t.howToPlay}>
    <h2>
      <button
        class={['row toggle', { isOpen }]}
        aria-expanded={isOpen}
        bind:this={toggle}
        onclick={() => (isOpen ? close() : (isOpen = true))}
      >
        {#if !isOpen}
          <span class="fan">
            {#each cards as { picture }, i (i)}<img src={picture} alt="" width="30" height="36" />{/each}
          </span>
        {/if}
        <span class="grow">{t.howToPlay}</span>
        <ChevronDown size={20} />
      </button>
    </h2>
    {#if isOpen}
      <ol class="stack">
        {#each cards as { picture, title, text }, i (i)}
          <li class="arrive" style:animation-delay="{i * 120}ms">
            <img src={picture} alt="" />
            <div>
              <h3>{title}</h3>
              <p class="small">{text}</p>
            </div>
          </li>
        {/each}
      </ol>
      {#if greets}<button class="button quiet" onclick={close}>{t.understood}</button>{/if}
    {/if}
  </section>
{/if}

<style>
  section,
  ol {
    --gap: 8px;
  }
  .toggle {
    width: 100%;
    min-height: 56px;
    padding-inline: 16px;
    border: 1px solid color-mix(in srgb, var(--line) 60%, transparent);
    border-radius: var(--radius);
    background: var(--surface);
    text-align: start;
  }
  .toggle.isOpen {
    min-height: 44px;
    margin-bottom: -4px;
    padding-inline-start: 2px;
    border-color: transparent;
    background: none;
  }
  .isOpen > :global(svg) {
    rotate: 180deg;
  }
  .fan {
    display: flex;
    flex: none;
  }
  .fan img {
    border: 1px solid var(--accent);
    border-radius: 6px;
    object-fit: cover;
  }
  .fan img:first-child {
    margin-inline-end: -12px;
    rotate: -10deg;
  }
  .fan img:last-child {
    margin-inline-start: -12px;
    rotate: 10deg;
  }
  li {
    display: grid;
    grid-template-columns: clamp(72px, 27%, 132px) 1fr;
    min-height: 108px;
    overflow: hidden;
    border: 1px solid color-mix(in srgb, var(--accent) 45%, var(--night));
    border-radius: var(--radius);
    background: var(--surface);
  }
  /* The words set a card's height, and the picture fills it. */
  li img {
    width: 100%;
    height: 0;
    min-height: 100%;
    object-fit: cover;
  }
  li div {
    display: grid;
    gap: 3px;
    align-content: center;
    padding: 10px 12px;
  }
  h3 {
    color: var(--accent);
  }
  p {
    line-height: 1.3;
  }
  .button {
    margin-block: -4px -8px;
  }
</style>
