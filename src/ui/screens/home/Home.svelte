<script lang="ts">
  import ArrowRight from 'lucide-static/icons/arrow-right.svg?icon';
  import type { GameId } from '../../../engine/games';
  import { fragmentOf } from '../../../room/invitation';
  import type { LinkProblem } from '../../../room/link';
  import type { LocalMode } from '../../../sync/storage/room-store';
  import { applyTheme } from '../../app/theme';
  import { update } from '../../app/update.svelte';
  import { common, home as t } from '../../locales/home';
  import Banner from '../../kit/Banner.svelte';
  import LanguageButton from '../../kit/LanguageButton.svelte';
  import Scene from '../../kit/Scene.svelte';
  import { useCatalog } from '../game/catalog';
  import RecentRooms from '../saved-rooms/RecentRooms.svelte';

  /** What is wrong with the link that the page was opened with. */
  const { problem }: { problem: LinkProblem | null } = $props();

  const catalog = useCatalog();
  const look = catalog.manifest();
  let pasted = $state('');
  let pasteProblem = $state<LinkProblem | null>(null);
  let failed = $state(false);

  applyTheme(look.id);

  async function make(game: GameId, mode?: LocalMode) {
    try {
      const { foundRoom } = await import('../../../client/platforms/page-rooms');
      location.hash = fragmentOf({ ...foundRoom(game, mode), local: mode && true });
    } catch {
      failed = true;
    }
  }

  async function join(event: SubmitEvent) {
    event.preventDefault();
    const setup = pasted.search(/#\/(season|deck)\//);
    if (setup >= 0) return void (location.hash = pasted.slice(setup));
    try {
      const link = (await import('../../../room/link')).readLink(pasted);
      if (typeof link === 'string') pasteProblem = link;
      else location.hash = fragmentOf(link);
    } catch {
      failed = true;
    }
  }
</script>

<!-- The picture gives way, so that a tall phone shows every game and the field for a link. -->
<Scene picture={look.scene} height="clamp(170px, 100dvh - 690px, 230px)">
  {#snippet bar()}
    <span class="grow"></span>
    <LanguageButton />
  {/snippet}
  <h1>Nightwood</h1>
</Scene>

<main class="column stack">
  <p>{t.tagline}</p>
  {#if problem}
    <Banner title={common.brokenLink} text={common.linkProblem[problem]} />
  {/if}
  {#if failed}
    <Banner title={common.crashed} text={common.crashedHint}>
      <button class="button quiet" onclick={() => location.reload()}>{common.reload}</button>
    </Banner>
  {/if}
  {#if update.isWaiting}
    <Banner calm title={t.update}><button class="button quiet" onclick={update.apply}>{t.updateNow}</button></Banner>
  {/if}

  <RecentRooms title={t.recent} />

  <section class="stack block">
    <h2 class="eyebrow">{t.make}</h2>
    {#each catalog.manifests as { id, words, mascot } (id)}
      <div class="offer" data-theme={id}>
        <button class="game" aria-label={t.makeFor(words.title)} onclick={() => make(id)}>
          <img src={mascot} alt="" width="68" height="68" />
          <span class="stack grow">
            <span class="title">{words.title}</span>
            <i class="small">{words.subtitle}</i>
            <span class="small">{words.blurb}</span>
            <span class="facts dim">{words.facts}</span>
          </span>
          <ArrowRight size={20} />
        </button>
        <div class="offline">
          {#each ['solo', 'pass'] as const as mode (mode)}
            <button aria-label="{t.modes[mode]}: {words.title}" onclick={() => make(id, mode)}>{t.modes[mode]}</button>
          {/each}
        </div>
      </div>
    {/each}
  </section>

  <form class="stack block" onsubmit={join}>
    <h2 class="eyebrow">{t.join}</h2>
    <div class="row">
      <input
        class="field"
        aria-label={t.link}
        aria-invalid={pasteProblem !== null}
        placeholder={t.paste}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        enterkeyhint="go"
        bind:value={pasted}
        oninput={() => (pasteProblem = null)}
      />
      <button class="button enter">{t.enter}</button>
    </div>
    {#if pasteProblem}<p class="bad small" role="alert">{common.linkProblem[pasteProblem]}</p>{/if}
  </form>
  <div class="ways">
    <a class="button quiet" href="#/story">{t.openGame}</a>
    <a class="button quiet" href="#/restore">{t.restore}</a>
  </div>
</main>

<style>
  h1 {
    font-size: 2.9rem;
  }
  main {
    --gap: 18px;
    padding-block: 0 max(28px, env(safe-area-inset-bottom));
  }
  .block {
    --gap: 10px;
  }
  .offer {
    border: 1px solid var(--line);
    border-radius: 20px;
    background: linear-gradient(120deg, var(--raised), var(--surface));
    color: var(--accent);
  }
  .offline {
    display: flex;
    border-top: 1px solid var(--line);
  }
  .offline button {
    flex: 1;
    min-width: max-content;
    min-height: 46px;
    padding-inline: 8px;
    font-size: 0.94rem;
    font-weight: 700;
  }
  .offline button + button {
    border-left: 1px solid var(--line);
  }
  .game {
    --gap: 2px;
    display: flex;
    gap: 12px;
    align-items: center;
    width: 100%;
    padding: 10px;
    text-align: start;
    transition: transform 0.1s;
  }
  .game:active {
    transform: scale(0.98);
  }
  .game > span {
    color: var(--text);
    text-wrap: balance;
  }
  img {
    flex: none;
    border-radius: 13px;
  }
  .title {
    font: 1.2rem/1.15 var(--display);
  }
  .facts {
    font-size: 0.8rem;
  }
  .enter {
    flex: none;
  }
</style>
