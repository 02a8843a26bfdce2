<!-- One game's honours, and who called what. -->
<script lang="ts">
  import Award from 'lucide-static/icons/award.svg?icon';
  import Check from 'lucide-static/icons/check.svg?icon';
  import Minus from 'lucide-static/icons/minus.svg?icon';
  import X from 'lucide-static/icons/x.svg?icon';
  import { CALL_POINTS, pointsFor } from '../../../room/scores/points';
  import type { Call, Highlights } from '../../../room/wire/scores';
  import { cleanLine } from '../../../room/wire/text';
  import { isolated, listOf } from '../../locales/format';
  import { scores as t } from '../../locales/story';
  import { wordFor, type ScoreWords } from '../game/score-words';
  import GameWords from './GameWords.svelte';

  const { highlights }: { highlights: Highlights } = $props();
  const { game, names, honours, calls } = $derived(highlights);
  const callers = $derived([...new Set(calls.map(({ by }) => by))]);
  const nameOf = (seat: number) => isolated(cleanLine(names[seat] ?? '?'));

  const ICONS = { early: Check, right: Check, wrong: X, known: Minus };

  const textOf = (words: ScoreWords, { on, guess }: Call) =>
    on === null ? (words.ending(guess) ?? '?') : `${nameOf(on)}: ${words.role(guess) ?? '?'}`;
</script>

<GameWords {game}>
  {#snippet children(words)}
    {#if honours.length > 0}
      <ul class="stack" aria-label={t.honoursTitle}>
        {#each honours as { kind, seats, count, of = 0 }, i (i)}
          {const honour = $derived(wordFor(t.honours, kind) ?? words.honour(kind))}
          {#if honour}
            <li class="row honour">
              <span class="round"><Award size={22} /></span>
              <div>
                <p class="title">{honour.title}</p>
                <p><b>{listOf(seats.map(nameOf))}</b></p>
                <p class="dim small">{honour.fact(count, of)}</p>
              </div>
            </li>
          {/if}
        {/each}
      </ul>
    {/if}
    {#if calls.length > 0}
      <h3 class="eyebrow">{t.calls}</h3>
      <ul class="stack" aria-label={t.calls}>
        {#each callers as by (by)}
          {const own = $derived(calls.filter((call) => call.by === by))}
          <li class="caller">
            <p class="row"><b class="grow">{nameOf(by)}</b><b class="title">{t.earned(pointsFor(own))}</b></p>
            {#each own as call, i (i)}
              {const Icon = $derived(ICONS[call.outcome])}
              <p class={['row small', CALL_POINTS[call.outcome] > 0 ? 'good' : 'dim']}>
                <Icon size={16} />
                <span class="grow">{textOf(words, call)}</span>
                <span class="outcome">{t.outcomes[call.outcome]}</span>
              </p>
            {/each}
          </li>
        {/each}
      </ul>
    {/if}
  {/snippet}
</GameWords>

<style>
  ul {
    --gap: 8px;
  }
  li {
    padding: 8px 12px;
    border-radius: 14px;
    background: var(--night);
  }
  .honour {
    line-height: 1.25;
  }
  .round {
    background: color-mix(in srgb, var(--accent) 16%, transparent);
  }
  .round,
  .title {
    color: var(--accent);
  }
  .honour .title {
    font: 1.08rem/1.25 var(--display);
  }
  .caller {
    --row-gap: 6px;
  }
  .outcome {
    flex: none;
  }
</style>
