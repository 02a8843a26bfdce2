<!-- Saved, sent, accepted: three steps that fill as a move travels. -->
<script lang="ts">
  import type { Progress } from '../../../room/view/types';
  import { play as t } from '../../locales/room';

  const STEPS: Progress[] = ['saved', 'sent', 'accepted'];

  const { progress }: { progress: Progress } = $props();
  const reached = $derived(STEPS.indexOf(progress));
</script>

<span class={['row small', { good: progress === 'accepted', bad: reached < 0 }]} data-progress={progress}>
  {#if reached >= 0}
    <span class="steps" aria-hidden="true">
      {#each STEPS as step, i (step)}<i class={{ done: i <= reached }}></i>{/each}
    </span>
  {/if}
  {t.progress[progress]}
</span>

<style>
  .row {
    --row-gap: 6px;
    font-weight: 700;
    line-height: 1.2;
  }
  .steps {
    display: flex;
    flex: none;
    gap: 3px;
  }
  i {
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--line);
    transition: background-color 0.3s;
  }
  .done {
    background: currentColor;
  }
</style>
