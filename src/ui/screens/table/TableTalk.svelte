<!-- As much of the latest talk as there is room for. Until someone speaks, how the earlier phases went. -->
<script lang="ts">
  import Megaphone from 'lucide-static/icons/megaphone.svg?icon';
  import type { PlayView } from '../../../room/view/types';
  import { MASTER } from '../../../room/wire/post';
  import { play as playWords, talk as talkWords } from '../../locales/room';
  import { tableScreen as t } from '../../locales/table-screen';
  import { useGame } from '../game/catalog';
  import Excerpt from '../talk/Excerpt.svelte';
  import { castOfGame } from '../talk/sections';
  import { keepFirst, keepLast } from './fit';

  /** More than the tallest screen has room for. */
  const MAX_ITEMS = 10;

  const { play }: { play: PlayView } = $props();
  const game = useGame();
  const lines = $derived(play.now.chat.filter(({ by }) => by !== MASTER).slice(-MAX_ITEMS));
  const section = $derived({ lines, cast: castOfGame(game, play) });
  /** One that was made as a phase was closing stays up through the next, unless another follows it. */
  const announcement = $derived(
    play.phases
      .slice(-2)
      .flatMap(({ chat }) => chat)
      .findLast(({ by }) => by === MASTER),
  );
  /** A phase's news tells how the one before it went. */
  const earlier = $derived(
    play.phases
      .slice(1, -1)
      .slice(-MAX_ITEMS)
      .map((phase) => ({
        phase: play.phases[phase.index - 1] ?? phase,
        text: game.screens.headlines(play, phase).join(' '),
      }))
      .reverse(),
  );
</script>

{#if announcement}
  {#key announcement.id}
    <section class="panel announcement arrive" aria-label={talkWords.announcement}>
      <Excerpt post={{ line: announcement, section }} lines={5}><Megaphone /></Excerpt>
    </section>
  {/key}
{/if}
{#if lines.length > 0}
  <div class="items" role="log" aria-label={playWords.tabs.chat} {@attach keepLast}>
    {#each lines as line (line.id)}
      <p class="glass">
        <bdi class="author">{section.cast.nameOf(line.by)}</bdi>
        <Excerpt post={{ line, section }} lines={4} />
      </p>
    {/each}
  </div>
{:else if earlier.length > 0}
  <section class="items dim" aria-label={t.before} {@attach keepFirst}>
    {#each earlier as { phase, text } (phase.index)}
      <p class="glass"><strong>{game.screens.titleOf(phase)}.</strong> {text}</p>
    {/each}
  </section>
{/if}

<style>
  .announcement {
    flex: none;
    box-shadow: inset 0 0 0 2px var(--accent);
    font-size: 19px;
    font-weight: 700;
    line-height: 1.2;
  }
  .announcement :global(svg) {
    color: var(--accent);
    vertical-align: -0.15em;
  }
  .items {
    order: var(--after-people);
    font-size: var(--talk-size);
    line-height: 1.2;
  }
  :global(.scaled) .items {
    flex: 1 1 0;
    min-height: 0;
    overflow: hidden;
  }
  p {
    margin-bottom: 5px;
    padding: 6px 12px;
    border-radius: 4px 14px 14px;
    background: color-mix(in srgb, var(--night) 82%, transparent);
    contain: content;
  }
  .author {
    color: var(--accent);
    font-size: max(16px, 0.8em);
    font-weight: 800;
  }
</style>
