<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const classicHours = lazy(() => import('../hours/ClassicHours.svelte'), 'hours');
</script>

<script lang="ts">
  import type { Game } from '../../../engine/core';
  import {
    hasHours,
    livePace,
    secondsFor,
    suitsGame,
    usualSeconds,
    type ClassicPace,
    type Pace,
  } from '../../../room/wire/pace';
  import { minutesAndSeconds } from '../../app/time';
  import Choices from '../../kit/Choices.svelte';
  import Lazy from '../../kit/Lazy.svelte';
  import Stepper from '../../kit/Stepper.svelte';
  import { lobby as t } from '../../locales/room';

  interface Props {
    game: Game;
    setup: unknown;
    pace: Pace;
    phaseName: (kind: string) => string;
    /** Given to the organiser only. `earlier` holds the paces that this game has had in the room, the latest first. */
    onchange?: ((change: (pace: Pace, earlier: Pace[]) => Pace) => unknown) | undefined;
    onusedealer: () => void;
  }
  const { game, setup, pace, phaseName, onchange, onusedealer }: Props = $props();

  const STEPS = [15, 30, 45, 60, 90, 120, 180, 240, 300, 420, 600, 900, 1200, 1800, 3600];
  const next = (seconds: number, direction: number) =>
    direction > 0 ? STEPS.find((step) => step > seconds) : STEPS.findLast((step) => step < seconds);

  const hasClassic = $derived(hasHours(game));
  const kinds = $derived(Object.keys(game.phases).filter((kind) => game.phases[kind]?.isUsed?.(setup) ?? true));

  function classicHere(): Pace {
    const here: Pace = { kind: 'classic', zone: Intl.DateTimeFormat().resolvedOptions().timeZone };
    return suitsGame(here, game) ? here : { kind: 'classic', zone: 'UTC' };
  }

  const switchTo = (kind: Pace['kind']) =>
    onchange?.(
      (_, earlier) =>
        earlier.find((one) => one.kind === kind && suitsGame(one, game)) ??
        (kind === 'live' ? livePace(game) : classicHere()),
    );
  const changeClassic = (change: (pace: ClassicPace) => ClassicPace) =>
    onchange?.((now) => (now.kind === 'classic' ? change(now) : now));
  const step = (kind: string, direction: number) =>
    onchange?.((now) => {
      const seconds = now.kind === 'live' && next(usualSeconds(now, game, kind), direction);
      return seconds ? { ...now, seconds: { ...now.seconds, [kind]: seconds } } : now;
    });
</script>

<section class="card">
  <h2>{hasClassic ? t.pace : t.timers}{hasClassic && !onchange ? `: ${t.paces[pace.kind]}` : ''}</h2>
  {#if hasClassic && onchange}
    <Choices
      label={t.pace}
      options={(['live', 'classic'] as const).map((value) => ({ value, label: t.paces[value] }))}
      chosen={pace.kind}
      onchoose={(kind) => kind === pace.kind || switchTo(kind)}
    />
  {/if}
  {#if pace.kind === 'classic'}
    <Lazy module={classicHours} props={{ game, pace, phaseName, onchange: onchange && changeClassic, onusedealer }} />
  {:else}
    <p class="dim small">{t.liveHint}</p>
    {#each kinds as kind (kind)}
      {const seconds = $derived(usualSeconds(pace, game, kind))}
      {const first = $derived(secondsFor(pace, game, { kind, number: 1 }))}
      <div class="row">
        <span class="grow">
          {phaseName(kind)}
          {#if first < seconds}<span class="dim small first">{t.firstLasts(minutesAndSeconds(first))}</span>{/if}
        </span>
        {#if onchange}
          <Stepper
            label={phaseName(kind)}
            shown={minutesAndSeconds(seconds)}
            canLower={next(seconds, -1) !== undefined}
            canRaise={next(seconds, 1) !== undefined}
            onstep={(direction) => step(kind, direction)}
          />
        {:else}
          <strong>{minutesAndSeconds(seconds)}</strong>
        {/if}
      </div>
    {/each}
  {/if}
</section>

<style>
  .first {
    display: block;
  }
</style>
