<!-- The sheet of quick lines: their kinds, and under them the chosen kind's menu, a step at a time. -->
<script lang="ts">
  import ChevronLeft from 'lucide-static/icons/chevron-left.svg?icon';
  import ChevronRight from 'lucide-static/icons/chevron-right.svg?icon';
  import { flushSync } from 'svelte';
  import type { Claim } from '../../../engine/core';
  import Name from '../../kit/Name.svelte';
  import Sentence from '../../kit/Sentence.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { quickLines as t } from '../../locales/room';
  import { useGame } from '../game/catalog';
  import type { TableInfo } from '../game/table-info';
  import Avatar from '../members/Avatar.svelte';
  import { formatClaim } from './claims';
  import { KINDS, optionsOf, type Kind, type Option, type Table } from './quick-lines';

  interface Props {
    table: Table;
    play: TableInfo;
    onsay: (claim: Claim) => void;
    onclose: () => void;
  }
  const { table, play, onsay, onclose }: Props = $props();
  const game = useGame();
  const { names } = $derived(play);

  const kinds = $derived(KINDS.filter((one) => optionsOf(table, one).length > 0));
  let kind = $state<Kind>('suspect');
  /** The options that have led to this step. */
  let path = $state.raw<Option[]>([]);
  const step = $derived(path.at(-1));
  const options = $derived(step?.next ?? optionsOf(table, kind));
  let list: HTMLElement;

  const sentenceOf = (claim: Claim) => formatClaim(game, play, claim);
  /** An opinion with no reason yet, above the same one with each reason. */
  const isBare = ({ claim }: Option) => !('because' in claim) && options.some((one) => 'because' in one.claim);

  /** The button that was tapped is gone, so the focus and the scroll start again from the top. */
  function goTo(next: Option[]) {
    flushSync(() => (path = next));
    list.querySelector('button')?.focus({ preventScroll: true });
    list.closest('dialog')?.scrollTo({ top: 0 });
  }
  const goBack = () => goTo(path.slice(0, -1));
  const choose = (option: Option) => (option.next ? goTo([...path, option]) : onsay(option.claim));
</script>

<Sheet title={step ? t.kinds[kind] : t.title} {onclose} onback={step && goBack}>
  <div class="stack steps">
    {#if step}
      <button class="button quiet back" onclick={goBack}><ChevronLeft size={18} />{t.back}</button>
      {#if step.seat === undefined}<p>
          <Sentence text={sentenceOf(step.claim)} /> <span class="dim">{t.who}</span>
        </p>{/if}
    {:else}
      <div class="kinds small" role="group" aria-label={t.title}>
        {#each kinds as one (one)}
          <button aria-pressed={one === kind} onclick={() => (kind = one)}>{t.kinds[one]}</button>
        {/each}
      </div>
    {/if}
    <div class="options small" role="group" aria-label={t.kinds[kind]} bind:this={list}>
      {#each options as option, i (i)}
        {const { seat, claim, next } = $derived(option)}
        {#if seat !== undefined}
          {const name = $derived(names[seat] ?? '')}
          <button class="button seat" onclick={() => choose(option)}>
            <Avatar {name} place={seat} size={28} /><Name {name} />
          </button>
        {:else}
          <button class={['button line', { primary: isBare(option) }]} onclick={() => choose(option)}>
            <span class="grow whole"><Sentence text={sentenceOf(claim)} /></span>
            {#if next}<ChevronRight size={18} />{/if}
          </button>
          {#if isBare(option)}<h3 class="eyebrow line">{t.orWithReason}</h3>{/if}
        {/if}
      {/each}
    </div>
    {#if !step}<p class="dim small">{t.hint}</p>{/if}
  </div>
</Sheet>

<style>
  /* As tall for a short menu as for a long one, so that the kinds stay under the finger. */
  .steps {
    --gap: 12px;
    min-height: min(90dvh - 90px, 560px);
    margin-top: -8px;
  }
  .kinds {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .kinds button {
    flex: 1 1 auto;
    min-width: 44px;
    min-height: 44px;
    max-width: 50%;
    padding-inline: 5px;
    border-radius: 22px;
    background: var(--night);
    font-weight: 700;
  }
  .kinds [aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
  .back {
    justify-self: start;
    gap: 2px;
    margin: -6px 0 -8px -14px;
  }
  .options {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  .options button {
    min-height: 44px;
    padding: 6px 12px;
    text-align: start;
  }
  .options .seat {
    gap: 6px;
    padding-inline: 7px 4px;
  }
  .line {
    grid-column: 1 / -1;
  }
  h3 {
    margin-top: 8px;
  }
</style>
