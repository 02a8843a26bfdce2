<script lang="ts">
  import type { Game } from '../../../engine/core';
  import { hasHours, livePace, nextHour, suitsGame, type Pace } from '../../../room/wire/pace';
  import { clockTime, minutesAndSeconds } from '../../app/time';
  import Choices from '../../kit/Choices.svelte';
  import Stepper from '../../kit/Stepper.svelte';
  import { lobby as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';

  interface Props {
    game: Game;
    pace: Pace;
    phaseName: (kind: string) => string;
    /** Given to the host only. `earlier` holds the paces that this game has had in the room, the latest first. */
    onchange?: ((change: (pace: Pace, earlier: Pace[]) => Pace) => unknown) | undefined;
  }
  const { game, pace, phaseName, onchange }: Props = $props();
  const room = useRoom();

  const STEPS = [15, 30, 45, 60, 90, 120, 180, 240, 300, 420, 600, 900, 1200, 1800, 3600];
  const next = (seconds = 0, direction: number) =>
    direction > 0 ? STEPS.find((step) => step > seconds) : STEPS.findLast((step) => step < seconds);

  const hasClassic = $derived(hasHours(game));
  /** The host's browser may know of a time zone that this one doesn't. */
  const knowsZone = $derived(suitsGame(pace, game));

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
  const step = (kind: string, direction: number) =>
    onchange?.((now) => {
      const seconds = now.kind === 'live' && next(now.seconds[kind], direction);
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
  <p class="dim small">{pace.kind === 'live' ? t.liveHint : knowsZone ? t.classicHint : t.unknownZoneHint}</p>

  {#each Object.entries(game.phases) as [kind, { closesAt = 0 }] (kind)}
    <div class="row">
      <span class="grow">{phaseName(kind)}</span>
      {#if pace.kind === 'classic'}
        <strong>{t.until(knowsZone ? clockTime(nextHour(closesAt, pace.zone, room.now)) : `${closesAt}:00`)}</strong>
      {:else if onchange}
        <Stepper
          label={phaseName(kind)}
          shown={minutesAndSeconds(pace.seconds[kind] ?? 0)}
          canLower={next(pace.seconds[kind], -1) !== undefined}
          canRaise={next(pace.seconds[kind], 1) !== undefined}
          onstep={(direction) => step(kind, direction)}
        />
      {:else}
        <strong>{minutesAndSeconds(pace.seconds[kind] ?? 0)}</strong>
      {/if}
    </div>
  {/each}

  {#if pace.kind === 'classic'}
    <label class="stack zone">
      <span class="dim small">{t.zone}</span>
      <select
        class="field"
        disabled={!onchange}
        value={pace.zone}
        onchange={({ currentTarget: { value: zone } }) => onchange?.(() => ({ kind: 'classic', zone }))}
      >
        {#each new Set([pace.zone, ...Intl.supportedValuesOf('timeZone')]) as zone (zone)}
          <option value={zone}>{zone.replaceAll('_', ' ')}</option>
        {/each}
      </select>
    </label>
  {/if}
</section>

<style>
  .zone {
    --gap: 4px;
  }
</style>
