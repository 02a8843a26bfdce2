<script lang="ts">
  import TriangleAlert from 'lucide-static/icons/triangle-alert.svg?icon';
  import { lengthOf, rateOf, type Tally } from '../../../bots/sim/tally';
  import type { Game } from '../../../engine/core';
  import type { GameId } from '../../../engine/games';
  import { balance as t } from '../../locales/balance';
  import { locale } from '../../locales/format';
  import type { ForecastSide } from '../game/forecast';
  import type { GameScreens } from '../game/screens';
  import { forecast, type Job } from './forecast';

  interface Props {
    id: GameId;
    game: Game;
    screens: Pick<GameScreens, 'forecast' | 'setupProblem'>;
    setup: unknown;
    /** How many would be seated now. If that is too few, the forecast is for the game's minimum. */
    players: number;
    /** For a strip beside the controls that change the setup: no heading or small print, and one warning. */
    isBrief?: boolean;
  }
  const { id, game, screens, setup, players, isBrief = false }: Props = $props();

  const { games } = $derived(screens.forecast);
  const seated = $derived(screens.forecast.tableFor?.(setup, players) ?? players);
  const table = $derived(Math.min(game.players.max, Math.max(seated, game.players.min)));
  const sides = $derived(screens.forecast.sides(setup, table));
  const problem = $derived(game.setupProblem(setup, table));
  const canDeal = $derived(problem === null);
  // As text, so that a change elsewhere in the room, which makes a new but equal setup, starts nothing again.
  const job = $derived(JSON.stringify({ trial: { game: id, setup, players: table, seed: 1 }, games } satisfies Job));

  let isInSight = $state(false);
  let latest = $state.raw<{ job: string; tally: Tally | null }>();
  const tally = $derived(latest?.job === job ? latest.tally : undefined);

  // It costs battery, so it runs only while somebody is looking.
  function watch(card: HTMLElement) {
    const observer = new IntersectionObserver((entries) => (isInSight = entries.at(-1)?.isIntersecting ?? false));
    observer.observe(card);
    return () => observer.disconnect();
  }

  $effect(() => {
    const asked = job;
    if (isInSight && canDeal) return forecast(JSON.parse(asked) as Job, (tally) => (latest = { job: asked, tally }));
  });

  const shareOf = (outcome: string) => (tally ? rateOf(tally, outcome).rate : 0);
  const percentOf = (outcome: string) => (tally ? `${Math.round(100 * shareOf(outcome))}%` : '–');

  const verdict = $derived.by(() => {
    if (!canDeal) return t.noDeal;
    if (tally === null) return t.failed;
    if (!tally || tally.games < games) return t.playing;
    const [ahead, behind] = sides.toSorted((a, b) => shareOf(b.id) - shareOf(a.id));
    if (!ahead || !behind || shareOf('draw') > 0.5) return t.mostlyDrawn;
    if (shareOf(ahead.id) - shareOf(behind.id) < 0.1) return t.even;
    return shareOf(ahead.id) > 2.5 * shareOf(behind.id) ? ahead.lopsided : ahead.leans;
  });

  const figures = $derived.by(() => {
    if (problem) return screens.setupProblem(problem);
    if (!tally) return '';
    const margin = Math.ceil(100 * Math.max(...sides.map((side) => rateOf(tally, side.id).margin)));
    const days = lengthOf(tally).mean.toLocaleString(locale(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
    return `${t.basis(tally.games, table)} · ${t.figures(margin, days)}`;
  });

  const warnings = $derived([
    ...(screens.forecast.warnings?.(setup, table) ?? []),
    ...(tally?.games === games ? sides.flatMap(({ id, neverWon }) => (shareOf(id) === 0 && neverWon) || []) : []),
  ]);

  const toneOf = (side: ForecastSide) => (side.isLoner ? 'loner' : side === sides[0] ? 'good' : 'bad');
</script>

{#snippet draw()}
  {#if screens.forecast.listsDraw || shareOf('draw') >= 0.005}
    <li class="dim"><strong>{percentOf('draw')}</strong> {t.draw}</li>
  {/if}
{/snippet}

<section class={isBrief ? 'stack brief' : 'card'} aria-label={t.title} {@attach watch}>
  {#if !isBrief}<h2>{t.title}</h2>{/if}
  <p class="verdict" aria-live="polite">{isBrief && problem ? figures : verdict}</p>
  {#if canDeal || !isBrief}
    <div class="bar" aria-hidden="true">
      {#each sides as side (side.id)}<span class={toneOf(side)} style:width="{100 * shareOf(side.id)}%"></span>{/each}
    </div>
    <ul class={['shares small', { many: sides.length > 2 }]}>
      {#each sides as side (side.id)}
        {#if sides.length === 2 && side === sides[1]}{@render draw()}{/if}
        <li class="whole"><strong class={toneOf(side)}>{percentOf(side.id)}</strong> <bdi>{side.name}</bdi></li>
      {/each}
      {#if sides.length > 2}{@render draw()}{/if}
    </ul>
  {/if}
  {#if !isBrief}<p class="dim small note">{figures}<br />{t.caveat}</p>{/if}
  {#if warnings.length > 0}
    <ul class="stack warnings small" aria-label={t.warnings}>
      {#each isBrief ? warnings.slice(0, 1) : warnings as warning, at (at)}
        <li class="row">
          <TriangleAlert size={18} />
          <p>{warning} {isBrief && warnings.length > 1 ? t.moreWarnings(warnings.length - 1) : ''}</p>
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  .verdict {
    font-weight: 700;
  }
  .bar {
    display: flex;
    justify-content: space-between;
    height: 14px;
    overflow: hidden;
    border-radius: 7px;
    background: var(--line);
  }
  .bar span {
    background: currentColor;
    transition: width 0.3s;
  }
  .bar .loner {
    box-shadow: inset 1px 0 var(--night);
  }
  .shares {
    display: flex;
    justify-content: space-between;
    text-align: center;
  }
  .shares li:first-child {
    text-align: start;
  }
  .shares li:last-child {
    text-align: end;
  }
  .many {
    flex-wrap: wrap;
    gap: 4px 12px;
  }
  .shares.many li {
    text-align: start;
  }
  strong {
    display: block;
    font-size: 1.25rem;
    line-height: 1.2;
    font-variant-numeric: tabular-nums;
  }
  .loner,
  .warnings :global(svg) {
    color: var(--accent);
  }
  .warnings {
    --gap: 8px;
  }
  .warnings li {
    align-items: start;
  }
  .brief {
    --gap: 4px;
  }
  .brief .bar {
    height: 8px;
  }
  .brief strong {
    display: inline;
    font-size: inherit;
  }
  /* Room for a wrapped line, so that the controls below don't move under a finger when the figures come. */
  .note {
    min-height: 2lh;
    @media (width < 380px) {
      min-height: 4lh;
    }
  }
</style>
