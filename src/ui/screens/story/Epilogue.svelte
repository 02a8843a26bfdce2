<!-- Follows every game: the way into its story, and the audit's verdict. The story's own code loads on the tap. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const replayStory = lazy(() => import('./ReplayStory.svelte'));
</script>

<script lang="ts">
  import BookOpen from 'lucide-static/icons/book-open-text.svg?icon';
  import { revealIn, type Evidence } from '../../../room/device/evidence';
  import type { PlayView } from '../../../room/view/types';
  import Banner from '../../kit/Banner.svelte';
  import { audit as auditWords } from '../../locales/audit';
  import { story as t } from '../../locales/story';
  import type { Auditing } from '../audit/audit.svelte';
  import Verdict from '../audit/Verdict.svelte';
  import { useGame } from '../game/catalog';
  import SaveButtons from './SaveButtons.svelte';

  interface Props {
    auditing: Auditing;
    evidence: () => Evidence;
    /** The game as it was seen in the room, whose talk goes into the export. */
    play?: PlayView | null;
    /** The host may still reveal the game's secret, so the audit waits for that. */
    awaitsReveal?: boolean;
    /** Opens the story as soon as there is one. */
    opens?: boolean;
    /** Both, unless it is given. */
    shows?: 'story' | 'verdict' | undefined;
  }
  const { auditing, evidence, play = null, awaitsReveal = false, opens = false, shows }: Props = $props();
  const { report, hasCrashed } = $derived(auditing);
  const game = useGame();
  const name = $derived(`nightwood-${game.manifest.id}-${report?.id.slice(0, 8) ?? 'unchecked'}`);
  const finished = $derived({ id: report?.id ?? '', report, play });

  $effect(() => {
    if (shows === 'verdict') return;
    const latest = evidence();
    if (revealIn(latest) || !awaitsReveal) auditing.run(latest, game.versions);
  });

  async function load() {
    const [{ default: ReplayStory }, { tell }] = await Promise.all([replayStory.load(), game.screens.story.load()]);
    return { ReplayStory, tell };
  }

  let loaded = $state.raw<Awaited<ReturnType<typeof load>> | null>(null);
  let isWanted = $derived(opens);
  let hasFailed = $state(false);
  const isOpen = $derived(isWanted && Boolean(report?.replay));

  $effect(() => {
    if (!isOpen) return;
    hasFailed = false;
    load().then(
      (modules) => (loaded = modules),
      () => ([hasFailed, isWanted] = [true, false]),
    );
  });
</script>

{#if shows !== 'verdict' && (report ? report.replay : !hasCrashed)}
  <button class="open" aria-label={t.title} aria-busy={isWanted && !loaded} onclick={() => (isWanted = true)}>
    {#if report}<img class="arrive" src={game.manifest.scene} alt="" />{/if}
    <span class="stack grow">
      <span class="title">{t.title}</span>
      <span class="small">{isWanted && !loaded ? t.opening : t.teaser}</span>
    </span>
    <span class="round"><BookOpen size={22} /></span>
  </button>
  {#if hasFailed}<p class="bad small" role="alert">{t.notLoaded}</p>{/if}
{/if}
{#if shows !== 'story'}
  <Verdict {auditing} />
  {#if report ? !report.replay : hasCrashed}<SaveButtons {evidence} {name} {finished} />{/if}
{:else if report?.status === 'failed'}
  <Banner title={auditWords.seeBelow} />
{/if}

{#if isWanted && loaded && report?.replay}
  <loaded.ReplayStory
    tell={loaded.tell}
    replay={report.replay}
    {auditing}
    {evidence}
    {name}
    {finished}
    onclose={() => (isWanted = false)}
  />
{/if}

<style>
  .open {
    --gap: 4px;
    position: relative;
    display: flex;
    gap: 12px;
    align-items: center;
    min-height: 88px;
    padding: 14px 16px;
    overflow: hidden;
    border: 1px solid var(--accent);
    border-radius: 20px;
    background: var(--night);
    box-shadow: 0 8px 30px -14px var(--accent);
    text-align: start;
    text-shadow: 0 1px 8px var(--night);
    isolation: isolate;
  }
  img {
    position: absolute;
    z-index: -1;
    inset: 0;
    /* The moon rises behind the round button, clear of the words. */
    width: 126%;
    height: 100%;
    object-fit: cover;
    object-position: center 70%;
    mask: linear-gradient(90deg, #0005 40%, #000a);
  }
  .title {
    color: var(--accent);
    font: 1.45rem/1.1 var(--display);
  }
  .round {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
