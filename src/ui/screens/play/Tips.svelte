<!-- Teaches a solo player each rule when it first matters, one at a time. -->
<script lang="ts" module>
  /** The tip that was last on screen, and in which phase. This outlives the section that shows it. */
  let lastShown: { preference: string; phase: string; id: string } | undefined;
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import Lightbulb from 'lucide-static/icons/lightbulb.svg?icon';
  import type { PlayView } from '../../../room/view/types';
  import { recall, remember } from '../../app/preferences';
  import { bots as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { useGame } from '../game/catalog';

  const { play }: { play: PlayView } = $props();
  const { manifest, screens } = useGame();
  const preference = `tips:${manifest.id}`;
  const ALL = '*';

  const room = useRoom();
  const setup = $derived('terms' in room.view.stage ? room.view.stage.terms.setup : undefined);
  const tipsFor = $derived(screens.tips.value?.tipsFor);
  let read = $state(recall(preference)?.split(' ') ?? []);
  const due = $derived(read.includes(ALL) ? [] : (tipsFor?.(play, setup).filter(({ id }) => !read.includes(id)) ?? []));
  const tip = $derived(due[0]);
  const phase = $derived(`${play.id}/${play.now.index}`);

  // The game plays as well without them, if they can't be fetched.
  void screens.tips.prefetch();

  function dismiss(id: string) {
    read.push(id);
    remember(preference, read.join(' '));
  }

  // A tip that was on screen when its phase ended counts as read.
  $effect.pre(() => {
    const now = phase;
    if (lastShown?.preference !== preference || lastShown.phase === now) return;
    const { id } = lastShown;
    untrack(() => read.includes(id) || dismiss(id));
  });
  $effect(() => {
    lastShown = tip && { preference, phase, id: tip.id };
  });
</script>

<div aria-live="polite" class="slot">
  {#if tip}
    {const { id, text } = $derived(tip)}
    <aside class="small" aria-label={t.tip}>
      <Lightbulb size={20} />
      <div class="grow">
        <p>{text}</p>
        <div class="row">
          <button class="button quiet" onclick={() => dismiss(id)}>{t.gotIt}</button>
          <button class="button quiet dim" onclick={() => dismiss(ALL)}>{t.noTips}</button>
          {#if due.length > 1}<span class="dim more">{t.moreTips(due.length - 1)}</span>{/if}
        </div>
      </div>
    </aside>
  {/if}
</div>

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
  }
  .row {
    flex-wrap: wrap;
    gap: 0;
    margin: -2px -6px 0 -10px;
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
