<!-- A role's card. Its outline is the same for every role of a game, since a neighbour can see that from afar. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import HeldText from '../../kit/HeldText.svelte';
  import { widestWord } from '../../kit/word-width';
  import { welcome as t } from '../../locales/room';

  interface Props {
    picture: string;
    name: string;
    side: string;
    /** How this player wins. */
    goal: string;
    /** In pixels, where the screen allows: enough for the game's wordiest role and some of its picture. */
    height: number;
    children: Snippet;
  }
  const { picture, name, side, goal, height, children }: Props = $props();
</script>

<article class="centered" style:--height="{height}px">
  <img src={picture} alt="" />
  <HeldText>
    <div class="stack">
      <h2 dir="auto" style:--widest={widestWord(name).toFixed(2)}>{name}</h2>
      <p class="eyebrow">{side}</p>
      <p class="goal small"><strong>{t.howToWin}</strong> {goal}</p>
      {@render children()}
    </div>
  </HeldText>
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    height: min(var(--height), 100dvh - clamp(32px, 25dvh - 110px, 96px));
    overflow: hidden;
    border: 2px solid color-mix(in srgb, var(--accent) 70%, var(--night));
    border-radius: 24px;
    background: var(--surface);
    box-shadow: 0 0 60px -20px var(--accent);
  }
  /* A held card is awkward to scroll, so its picture gives way to its words. */
  img {
    flex: 1 1 0;
    width: 100%;
    min-height: 0;
    object-fit: cover;
    object-position: center 30%;
  }
  div {
    --gap: 6px;
    padding: 12px 16px 16px;
    font-size: 0.94rem;
  }
  h2 {
    /* A long name shrinks before it breaks. */
    font-size: clamp(1.1rem, 250px / var(--widest), var(--largest, 1.9rem));
  }
  .goal {
    padding: 6px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--accent) 12%, var(--surface));
    line-height: 1.25;
  }
  strong {
    color: var(--accent);
  }
  @media (max-height: 600px) {
    div {
      --gap: 4px;
      padding: 8px 12px 10px;
    }
    h2 {
      --largest: 1.5rem;
    }
  }
</style>
