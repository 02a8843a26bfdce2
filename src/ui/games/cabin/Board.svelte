<!-- The public state at a glance. -->
<script lang="ts">
  import type { PublicTally, Season } from '../../../engine/cabin';
  import type { Seat } from '../../../engine/core';
  import { BUS } from './art';
  import Roster from './Roster.svelte';
  import { namesOf, type Play } from './formatters';
  import { t } from './words';

  interface Props {
    play: Play;
    season: Season;
    tally: PublicTally | null;
    /** Those whom the vote above lists already. */
    listed: Seat[];
  }
  const { play, season, tally, listed }: Props = $props();
  const { bus, garage, day, closet } = $derived(play.now.board);
  const daysLeft = $derived(season.days - day + 1);
</script>

<section class="card" aria-label={t.board}>
  {#if season.name}<h2><bdi>{season.name}</bdi></h2>{/if}
  <div class="row">
    <img src={BUS} alt="" width="92" height="46" />
    <div class="grow">
      <p class="row title">
        <span class="eyebrow grow">{t.bus}</span><strong>{t.parts(bus, season.partsNeeded)}</strong>
      </p>
      <div class="parts" aria-hidden="true">
        {#each { length: season.partsNeeded }, i (i)}<i class={{ fitted: i < bus }}></i>{/each}
      </div>
    </div>
  </div>
  <dl>
    <div>
      <dt class="eyebrow">{t.garage}</dt>
      <dd>{t.spareParts(garage)}</dd>
    </div>
    <div>
      <dt class="eyebrow">{t.supplies}</dt>
      <dd class={{ bad: daysLeft <= 2 }}>{t.days(daysLeft)}</dd>
    </div>
    <div>
      <dt class="eyebrow">{t.closet} · {t.places(closet.length, season.closetPlaces)}</dt>
      <dd class={{ bad: closet.length > 0 }}>{closet.length > 0 ? namesOf(play, closet) : t.empty}</dd>
    </div>
  </dl>
  <Roster {play} {tally} {listed} />
</section>

<style>
  section {
    gap: 8px;
    padding: 10px 12px 12px;
    background: radial-gradient(120% 90px at 15% 0, var(--raised), transparent) var(--surface);
  }
  h2 {
    font-size: 1.15rem;
  }
  img {
    flex: none;
    width: min(92px, 20vw);
    height: auto;
  }
  .title {
    flex-wrap: wrap;
    row-gap: 0;
    white-space: nowrap;
    margin-bottom: 4px;
  }
  .title > span {
    flex-basis: auto;
  }
  strong,
  dd {
    font-size: 0.94rem;
    font-weight: 800;
    line-height: 1.2;
  }
  .parts {
    display: flex;
    gap: 3px;
  }
  i {
    flex: 1;
    height: 12px;
    border-radius: 4px;
    background: var(--night);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .fitted {
    background: var(--good);
    box-shadow: 0 0 10px -2px var(--good);
  }
  dl {
    display: flex;
    gap: min(12px, 2.5vw);
  }
  dl > div:not(:last-child) {
    flex: none;
  }
  dl > div + div {
    padding-left: min(12px, 2.5vw);
    border-left: 1px solid var(--raised);
  }
</style>
