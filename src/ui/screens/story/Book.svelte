<!-- The story, filling the screen: one page for the whole game, and one for each phase. -->
<script lang="ts">
  import Play from 'lucide-static/icons/play.svg?icon';
  import X from 'lucide-static/icons/x.svg?icon';
  import type { Snippet } from 'svelte';
  import type { Seat } from '../../../engine/core';
  import { isolated } from '../../locales/format';
  import { common } from '../../locales/home';
  import LanguageButton from '../../kit/LanguageButton.svelte';
  import { modal } from '../../kit/modal';
  import Scene from '../../kit/Scene.svelte';
  import { story as t } from '../../locales/story';
  import ChartCard from './ChartCard.svelte';
  import Filter from './Filter.svelte';
  import { digest, isAbout, filterLines } from './passages';
  import OwnRoles from './OwnRoles.svelte';
  import Passages from './Passages.svelte';
  import Timeline from './Timeline.svelte';
  import type { Story } from '../game/story';
  import MapCard from './MapCard.svelte';

  interface Props {
    story: Story;
    /** The room may have moved on to another game. */
    theme: string;
    verdict: Snippet;
    /** A verdict that is not a plain pass comes before the story. */
    isInDoubt: boolean;
    /** The ways to save, shown on the first and last page. */
    saveButtons: Snippet;
    onclose: () => void;
  }
  const { story, theme, verdict, isInDoubt, saveButtons, onclose }: Props = $props();

  let dialog: HTMLDialogElement;
  let scroller: HTMLElement;
  let page = $state(0);
  let chosen = $state<Seat | null>(null);

  const chapter = $derived(story.chapters[page - 1]);
  const last = $derived(story.chapters.length);
  const passages = $derived(chapter ? filterLines(chapter.passages, isAbout(story, chosen)) : digest(story, chosen));
  const name = $derived(chosen === null ? null : isolated(story.cast[chosen]?.name ?? ''));
  const onpick = (seat: Seat) => (chosen = chosen === seat ? null : seat);

  $effect(() => {
    void page;
    scroller.scrollTo({ top: 0 });
  });

  function begin() {
    page = 1;
    // The button that was pressed is about to go.
    scroller.focus();
  }
</script>

{#snippet ending()}
  <section class="stack centered ending">
    <h2>{story.ending?.title ?? t.cutShort}</h2>
    <p class="dim">{story.ending?.cause ?? t.cutShortHint}</p>
  </section>
{/snippet}

<dialog bind:this={dialog} {@attach modal} data-theme={theme} aria-label={t.title} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="scroller" bind:this={scroller} tabindex="0">
    <Scene picture={chapter?.scene ?? story.scene} height="clamp(120px, 17dvh, 190px)">
      {#snippet bar()}
        <button class="round glass" aria-label={common.close} onclick={() => dialog.close()}><X /></button>
        <span class="grow"></span>
        <LanguageButton />
      {/snippet}
      <h1 aria-live="polite">{chapter?.title ?? t.title}</h1>
      {#if story.season && !chapter}<p class="season"><bdi>{story.season}</bdi></p>{/if}
    </Scene>
    <div class="filter"><Filter cast={story.cast} bind:chosen /></div>

    <div class="column stack page">
      {#if chapter}
        {#if chapter.arrows.length > 0 || chapter.meddler}<MapCard {story} {chapter} {page} {chosen} {onpick} />{/if}
      {:else}
        {@render ending()}
        {#if isInDoubt}{@render verdict()}{/if}
        {#if last > 0}<button class="button primary" onclick={begin}><Play size={18} />{t.begin}</button>{/if}
        <OwnRoles {story} {chosen} />
        <ChartCard {story} now={last} {chosen} {onpick} />
        {@render saveButtons()}
        {#if !isInDoubt}{@render verdict()}{/if}
        <h2>{name ? t.storyOf(name) : t.turningPoints}</h2>
      {/if}
      <Passages {passages} cast={story.cast} />
      {#if passages.length === 0}<p class="dim centered">{name ? t.nothingAbout(name) : t.nothing}</p>{/if}
      {#if chapter}
        {#if page === last}{@render ending()}{/if}
        <ChartCard {story} now={page} {chosen} {onpick} />
        {#if page === last}{@render saveButtons()}{@render verdict()}{/if}
      {/if}
    </div>
  </div>
  <div class="foot"><div class="column"><Timeline chapters={story.chapters} bind:page /></div></div>
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0;
    border: 0;
    background: var(--night);
    color: var(--text);
    text-align: start;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
  }
  .scroller {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    outline-offset: -2px;
    overscroll-behavior: contain;
  }
  h1 {
    font-size: 1.8rem;
  }
  .season {
    overflow-wrap: anywhere;
    font-style: italic;
  }
  .filter {
    width: fit-content;
    max-width: 100%;
    margin-inline: auto;
  }
  .page {
    --gap: 16px;
    padding-block: 6px 24px;
  }
  .ending {
    --gap: 4px;
    padding: 10px 12px;
    background: radial-gradient(closest-side, color-mix(in srgb, var(--accent) 16%, transparent), transparent);
  }
  .ending h2 {
    color: var(--accent);
    font-size: 1.7rem;
  }
  .foot {
    padding-block: 8px max(8px, env(safe-area-inset-bottom));
    border-top: 1px solid var(--raised);
    background: var(--surface);
  }
</style>
