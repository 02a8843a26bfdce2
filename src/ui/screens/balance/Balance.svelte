<script lang="ts">
  import { lengthOf, rateOf, type Tally } from '../../../bots/sim/tally';
  import type { Game } from '../../../engine/core';
  import type { GameId } from '../../../engine/games';
  import { balance as t } from '../../locales/balance';
  import { locale } from '../../locales/format';
  import type { GameScreens } from '../game/screens';
  import { forecast, type Job } from './forecast';

  interface Props {
    id: GameId;
    game: Game;
    screens: GameScreens;
    setup: unknown;
    /** How many would be seated now. If that is too few, the forecast is for the game's minimum. */
    players: number;
  }
  const { id, game, screens, setup, players }: Props = $props();

  const { games } = $derived(screens.forecast);
  const sides = $derived(screens.forecast.sides());
  const table = $derived(Math.min(game.players.max, Math.max(players, game.players.min)));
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
    const [ahead, behind] = shareOf(sides[0].id) > shareOf(sides[1].id) ? sides : [sides[1], sides[0]];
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
</script>

<section class="card" aria-label={t.title} {@attach watch}>
  <h2>{t.title}</h2>
  <p class="verdict" aria-live="polite">{verdict}</p>
  <div class="bar" aria-hidden="true">
    {#each sides as side (side.id)}<span style:width="{100 * shareOf(side.id)}%"></span>{/each}
  </div>
  <ul class="small">
    <li><strong class="good">{percentOf(sides[0].id)}</strong> {sides[0].name}</li>
    {#if shareOf('draw') >= 0.005}<li class="dim"><strong>{percentOf('draw')}</strong> {t.draw}</li>{/if}
    <li><strong class="bad">{percentOf(sides[1].id)}</strong> {sides[1].name}</li>
  </ul>
  <p class="dim small note">{figures}<br />{t.caveat}</p>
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
    background: var(--good);
    transition: width 0.3s;
  }
  .bar span + span {
    background: var(--bad);
  }
  ul {
    display: flex;
    justify-content: space-between;
    text-align: center;
  }
  li:first-child {
    text-align: start;
  }
  li:last-child {
    text-align: end;
  }
  strong {
    display: block;
    font-size: 1.25rem;
    line-height: 1.2;
    font-variant-numeric: tabular-nums;
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
  /* Room for a wrapped line, so that the controls below don't move under a finger when the figures come. */
  .note {
    min-height: 2lh;
    @media (width < 380px) {
      min-height: 4lh;
    }
  }
</style>
