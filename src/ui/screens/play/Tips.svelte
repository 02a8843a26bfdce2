<!-- Teaches a newcomer each rule when it first matters, one at a time. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Lightbulb from 'lucide-static/icons/lightbulb.svg?icon';
  import { innerHeight } from 'svelte/reactivity/window';
  import type { PlayView } from '../../../room/view/types';
  import { welcome as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { useGame } from '../game/catalog';
  import type { Company } from '../game/tutor';
  import type { Learner } from '../welcome/learner';
  import { placeOf, type Place } from './tip-places';

  interface Props {
    play: PlayView;
    place: Place;
    learner: Learner;
    company: Company;
  }
  const { play, place, learner, company }: Props = $props();
  const { screens } = useGame();
  const room = useRoom();

  const setup = $derived('terms' in room.view.stage ? room.view.stage.terms.setup : undefined);
  const due = $derived(
    (screens.tips.value?.tipsFor(play, { setup, company, hasPredictions: room.view.format > 1 }) ?? []).filter(
      (tip) => placeOf(tip, play, company, innerHeight.current ?? Infinity) === place && !learner.has(tip.id),
    ),
  );
  const id = $derived(due[0]?.id);
  const phase = $derived(`${play.id}/${play.now.index}`);

  // The game plays as well without them, if they can't be fetched.
  void screens.tips.prefetch();

  // A tip that was in sight counts as read once its phase has ended. One that was off the screen comes again.
  $effect.pre(() => {
    const [reader, now] = [learner, phase];
    untrack(() => reader.reach(now));
  });
  function watch(text: HTMLElement) {
    const [reader, tip, when] = [learner, id, phase];
    const observer = new IntersectionObserver(
      (entries) => tip && entries.some(({ isIntersecting }) => isIntersecting) && reader.see(tip, when),
      { threshold: 0.9 },
    );
    observer.observe(text);
    return () => observer.disconnect();
  }
</script>

{#if place === 'held'}
  {#if due[0]}<p class="held small"><Lightbulb size={18} />{due[0].text}</p>{/if}
{:else}
  <div aria-live="polite" class="slot">
    {#if due[0]}
      {const tip = $derived(due[0])}
      <aside class="small" aria-label={t.tip}>
        <Lightbulb size={20} />
        <div class="grow">
          <p {@attach watch}>{tip.text}</p>
          <div class="row">
            <button class="button quiet" onclick={() => learner.note(tip.id)}>{t.gotIt}</button>
            <button class="button quiet dim" onclick={learner.stopTips}>{t.noTips}</button>
            {#if due.length > 1}<span class="dim more">{t.moreTips(due.length - 1)}</span>{/if}
          </div>
        </div>
      </aside>
    {/if}
  </div>
{/if}

<style>
  .slot:empty {
    display: none;
  }
  aside {
    display: flex;
    gap: 10px;
    padding: 10px 12px 0;
    border: 1px solid color-mix(in srgb, var(--accent) 45%, transparent);
    border-radius: 14px;
    background: color-mix(in srgb, var(--accent) 9%, var(--night));
    color: var(--accent);
  }
  p {
    color: var(--text);
    line-height: 1.3;
  }
  .held {
    display: flex;
    gap: 8px;
    padding-top: 12px;
    border-top: 1px solid var(--raised);
    font-weight: 500;
    text-align: start;
  }
  .held :global(svg) {
    color: var(--accent);
  }
  .row {
    flex-wrap: wrap;
    gap: 0;
    margin: -4px -6px -2px -10px;
  }
  .dim {
    color: var(--dim);
    font-weight: 500;
  }
  .more {
    margin-inline-start: auto;
    padding-inline-end: 10px;
    white-space: nowrap;
  }
</style>
