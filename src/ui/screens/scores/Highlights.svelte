<!-- One game's honours, and who guessed what. -->
<script lang="ts">
  import Award from 'lucide-static/icons/award.svg?icon';
  import Check from 'lucide-static/icons/check.svg?icon';
  import Minus from 'lucide-static/icons/minus.svg?icon';
  import X from 'lucide-static/icons/x.svg?icon';
  import { GUESS_POINTS, pointsFor } from '../../../room/scores/points';
  import type { Guess, Highlights } from '../../../room/wire/scores';
  import { cleanLine } from '../../../room/wire/text';
  import { isolated, listOf } from '../../locales/format';
  import { scores as t } from '../../locales/story';
  import { wordFor, type ScoreWords } from '../game/score-words';
  import GameWords from './GameWords.svelte';

  const { highlights }: { highlights: Highlights } = $props();
  const { game, names, ownNames, honours, guesses } = $derived(highlights);
  const guessers = $derived([...new Set(guesses.map(({ by }) => by))]);
  const nameOf = (seat: number) => isolated(cleanLine(names[seat] ?? '?'));

  const ICONS = { early: Check, right: Check, wrong: X, known: Minus };

  function textOf(words: ScoreWords, { on, answer }: Guess): string {
    const given = ownNames?.find(({ id }) => id === answer)?.name;
    const ownName = given && cleanLine(given);
    if (on === null) return words.ending(answer, ownName) ?? '?';
    const role = words.role(answer, ownName) ?? '?';
    return `${nameOf(on)}: ${ownName ? isolated(role) : role}`;
  }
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
    {#if guesses.length > 0}
      <h3 class="eyebrow">{t.guesses}</h3>
      <ul class="stack" aria-label={t.guesses}>
        {#each guessers as by (by)}
          {const own = $derived(guesses.filter((guess) => guess.by === by))}
          <li class="guesser">
            <p class="row"><b class="grow">{nameOf(by)}</b><b class="title">{t.earned(pointsFor(own))}</b></p>
            {#each own as guess, i (i)}
              {const Icon = $derived(ICONS[guess.outcome])}
              <p class={['row small', GUESS_POINTS[guess.outcome] > 0 ? 'good' : 'dim']}>
                <Icon size={16} />
                <span class="grow whole">{textOf(words, guess)}</span>
                <span class="outcome">{t.outcomes[guess.outcome]}</span>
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
  .guesser {
    --row-gap: 6px;
  }
  .outcome {
    flex: none;
  }
</style>
