<!-- One person: who they are, how they stand, and their ballot. Its parts are sized in shares of the tile. -->
<script lang="ts" module>
  import type { SeatDisplay } from '../game/presenter';

  /** `upright`: a card. `level`: a row with its last line under the portrait. `framed`: one with it beside. */
  export type Shape = 'upright' | 'level' | 'framed';

  export interface Person extends SeatDisplay {
    name: string;
    /** The seat, or the place in the roster. */
    place: number;
    /** Their score in this room. */
    points?: number | undefined;
    mark?: 'ready' | 'offline' | 'watching' | undefined;
  }

  /** Whether there is anything to show under the name. */
  export const hasLine = ({ vote, role, caption }: Person) => vote !== undefined || Boolean(role ?? caption);
</script>

<script lang="ts">
  import ArrowRight from 'lucide-static/icons/arrow-right.svg?icon';
  import Check from 'lucide-static/icons/check.svg?icon';
  import Eye from 'lucide-static/icons/eye.svg?icon';
  import WifiOff from 'lucide-static/icons/wifi-off.svg?icon';
  import { lobby as lobbyWords, play as playWords } from '../../locales/room';
  import { tableScreen as t } from '../../locales/table-screen';
  import Avatar from '../members/Avatar.svelte';
  import Fit from './Fit.svelte';
  import Meter from './Meter.svelte';

  const MARKS = { ready: Check, offline: WifiOff, watching: Eye };

  const { person, shape }: { person: Person; shape: Shape } = $props();
  const { name, place, state, role, caption, meter, vote, tally, points, mark } = $derived(person);
  const markWords = $derived({ ready: playWords.isReady, offline: playWords.offline, watching: lobbyWords.watching });
</script>

<div class={['tile', shape, state, { hasLine: hasLine(person), leads: tally?.leads }]}>
  <div class={['face', { hasMeter: meter }]}>
    <span class="portrait">
      <Avatar {name} {place} picture={role?.picture} />
      {#if mark}
        {const Icon = $derived(MARKS[mark])}
        <span class={['mark', mark]} role="img" aria-label={markWords[mark]}><Icon /></span>
      {:else if points}
        <span class="mark points" role="img" aria-label={t.points(points)}>{points}</span>
      {/if}
    </span>
    {#if meter}<Meter {...meter} />{/if}
  </div>
  <Fit class="name"><bdi data-name>{name}</bdi></Fit>
  {#if tally}
    {#key tally.count}<strong class={['tally', { isByDefault: tally.isByDefault }]} role="img" aria-label={tally.label}>
        {tally.count}
      </strong>{/key}
  {/if}
  {#if vote}
    {#key vote}
      <Fit class="line ballot">
        <ArrowRight /><span class="unseen">{playWords.votesFor}</span><bdi data-ballot>{vote}</bdi>
      </Fit>
    {/key}
  {:else if role ?? caption}
    <Fit class="line caption">
      {#if role}<strong>{role.name}</strong>{/if}
      <span>{caption}</span>
    </Fit>
  {:else if vote === null}
    <span class="line undecided"></span>
  {/if}
  {#if state === 'won'}<span class="unseen">{t.won}</span>{/if}
</div>

<style>
  .tile {
    --edge: var(--line);
    --fill: color-mix(in srgb, var(--surface) 92%, transparent);
    position: relative;
    display: grid;
    height: 100%;
    border-radius: calc(14 * var(--u));
    background: var(--fill);
    box-shadow: inset 0 0 0 1px var(--edge);
    line-height: 1.1;
    transition: box-shadow 0.3s;
  }
  .level,
  .framed {
    /* About a pixel at a table of twenty. */
    --u: min(1cqh, 0.43cqw);
    --face: min(64cqh, 23cqw);
    grid-template: 'face name tally' 100% / auto 1fr auto;
    padding: calc(3 * var(--u)) calc(6 * var(--u));
  }
  .level.hasLine {
    --face: min(46cqh, 18.5cqw);
    grid-template:
      'face name tally' minmax(0, 3fr)
      'line line line' minmax(0, 2fr) / auto 1fr auto;
  }
  .framed {
    --face: min(76cqh, 29cqw);
    grid-template: 'face name' minmax(0, 42fr) 'face line' minmax(0, 58fr) / auto 1fr;
    column-gap: calc(6 * var(--u));
  }
  .upright {
    --u: min(0.6cqh, 0.62cqw);
    --face: min(44cqh, 58cqw);
    grid-template: 'face' minmax(0, 1fr) 'name' 24% / 100%;
    padding: 10px;
    text-align: center;
  }
  .upright.hasLine {
    grid-template: 'face' minmax(0, 1fr) 'name' 23% 'line' 23% / 100%;
  }

  .leads,
  .spotlit,
  .won {
    --edge: var(--accent);
    --fill: color-mix(in srgb, var(--edge) 16%, var(--night));
    box-shadow:
      inset 0 0 0 2px var(--edge),
      0 0 22px -6px var(--edge);
  }
  .leads {
    --edge: var(--bad);
  }
  .held {
    background: repeating-linear-gradient(90deg, transparent 0 20px, var(--raised) 20px 26px) var(--night);
  }
  .out {
    --edge: transparent;
    --fill: color-mix(in srgb, var(--night) 72%, transparent);
    color: var(--dim);
  }
  .out .portrait > :global(.avatar) {
    filter: saturate(0.4) brightness(0.8);
  }
  .out [data-name] {
    text-decoration: line-through 0.06em;
  }

  .face {
    display: grid;
    grid-area: face;
    gap: calc(3 * var(--u));
    place-self: center;
    color: var(--accent);
    --portrait: var(--face);
  }
  .hasMeter {
    --portrait: calc(var(--face) - 7 * var(--u));
  }
  .face :global(.meter) {
    width: var(--face);
    height: calc(7 * var(--u));
  }
  .portrait {
    position: relative;
    display: flex;
    justify-self: center;
  }
  /* The avatar has a size in pixels of its own, set inline. */
  .portrait > :global(.avatar) {
    --size: var(--portrait) !important;
  }
  .mark {
    --icon-stroke: 3;
    position: absolute;
    top: -4px;
    left: -5px;
    display: grid;
    place-items: center;
    width: 1.35em;
    height: 1.35em;
    border-radius: 50%;
    background: var(--dim);
    box-shadow: 0 0 0 2px var(--night);
    color: var(--night);
    font-size: max(13px, var(--portrait) * 0.22);
  }
  .points {
    width: auto;
    min-width: 1.35em;
    padding-inline: 0.25em;
    border-radius: 1em;
    background: var(--accent);
    font-size: max(16px, var(--portrait) * 0.22);
    font-weight: 900;
    white-space: nowrap;
  }
  .ready {
    --icon-stroke: 4;
    background: var(--good);
  }

  .tile > :global(.name) {
    grid-area: name;
    font-size: calc(26 * var(--u));
    font-weight: 800;
  }
  .level > :global(.name) {
    margin-inline: calc(6 * var(--u)) 2px;
  }
  .level:not(.hasLine) > :global(.name) {
    margin-left: calc(9 * var(--u));
    font-size: min(42cqh, 12cqw);
  }
  /* A name that has to be broken is set as closely as can still be read. */
  .tile :global([data-tight]) {
    font-weight: 600;
    letter-spacing: -0.06em;
  }

  .tally {
    grid-area: tally;
    align-self: center;
    min-width: 1.3em;
    margin-right: -0.1em;
    padding-inline: 0.08em;
    border-radius: 0.4em;
    background: var(--line);
    font-size: calc(25 * var(--u));
    font-weight: 900;
    letter-spacing: -0.04em;
    line-height: 1.4;
    text-align: center;
    animation: pop 0.4s ease-out;
  }
  .isByDefault {
    background: none;
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--dim);
  }
  .upright .tally {
    position: absolute;
    grid-area: auto;
    top: 10px;
    right: 10px;
  }
  .leads .tally {
    background: var(--bad);
    color: var(--night);
  }

  .tile > :global(.line) {
    grid-area: line;
    font-size: calc(21 * var(--u));
  }
  .tile:not(.level) > :global(.line > div) {
    margin-top: 0;
  }
  .framed > :global(.name > div) {
    margin-bottom: 0;
  }
  .tile > :global(.ballot) {
    color: var(--accent);
    font-weight: 700;
    animation: arrive 0.4s ease-out;
  }
  .tile > :global(.ballot > div) {
    display: flex;
    gap: 0.15em;
    align-items: center;
  }
  .upright > :global(.ballot > div) {
    justify-content: center;
  }
  .level > :global(.caption) {
    padding-left: calc(4 * var(--u));
  }
  strong + span {
    margin-left: 0.15em;
  }
  .tile > :global(.caption span) {
    color: var(--dim);
    font-size: max(16px, 0.8em);
  }
  .tile:not(.level) strong + span {
    display: block;
    margin: 0;
  }
  /* The place that a ballot will take. */
  .undecided {
    place-self: center start;
    width: 1.6em;
    margin-left: 0.4em;
    border-top: 0.2em dotted var(--line);
  }
  .upright .undecided {
    place-self: center;
    margin: 0;
  }
  @keyframes pop {
    from {
      transform: scale(1.5);
    }
  }
</style>
