<!-- What every game's `End` shows: the winners, the ways to the story and the scores, who was who, and the audit. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const highlights = lazy(() => import('../scores/Highlights.svelte'), 'story');
  const missed = lazy(() => import('../scores/MissedPrediction.svelte'), 'story');
</script>

<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { PlayView } from '../../../room/view/types';
  import Lazy from '../../kit/Lazy.svelte';
  import AfterPlay from '../story/AfterPlay.svelte';
  import Cast from '../story/Cast.svelte';
  import { useIsEarlier } from './earlier';
  import ScoresButton from './ScoresButton.svelte';

  const { play, ...cast }: { play: PlayView } & Omit<ComponentProps<typeof Cast>, 'children'> = $props();
  const isEarlier = useIsEarlier();
</script>

<Cast {...cast}>
  <AfterPlay {play} shows="story" />
  {#if !isEarlier}<ScoresButton />{/if}
  {#if play.prediction?.progress === 'late'}<Lazy module={missed} props={{}} />{/if}
</Cast>
{#if isEarlier && play.highlights}<Lazy module={highlights} props={{ highlights: play.highlights }} />{/if}
<AfterPlay {play} shows="verdict" />
