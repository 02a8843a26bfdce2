<!-- Writes an announcement, for now or for the next phase, and lists those that wait and those that were made. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { PlayView } from '../../../room/view/types';
  import { LIMITS } from '../../../room/wire/limits';
  import { MASTER } from '../../../room/wire/post';
  import { draftOf } from '../../app/draft';
  import Choices from '../../kit/Choices.svelte';
  import Markup from '../markup/Markup.svelte';
  import { master as t } from '../../locales/master';
  import { talk as talkWords } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { useGame } from '../game/catalog';
  import Composer from '../talk/Composer.svelte';

  /** How many past announcements are shown here. The chat has them all. */
  const RECENT = 5;

  const { play }: { play: PlayView } = $props();
  const room = useRoom();
  const { screens } = useGame();
  // Not the chat's draft, where what is meant for later could go out at once.
  const DRAFT = 'master/announcement';
  const draft = draftOf(room.id, DRAFT);
  const when = draftOf(room.id, `${DRAFT}/when`, 'now');
  const isAhead = $derived(when.text === 'next');
  /** The last one withdrawn, in case that was a slip of the finger. */
  const withdrawn = $derived(draftOf(room.id, `withdrawn/${play.id}`));
  let composer = $state<Composer>();
  let isEditing = $state(false);

  /** Those being withdrawn. Each stays listed until that is saved, since a reload before then would bring it back. */
  const leaving = new SvelteSet<string>();
  const scheduled = $derived(play.overview?.scheduled ?? []);
  const isOver = $derived(play.now.turn.winner !== null);
  const made = $derived(
    play.phases
      .flatMap((phase) => phase.chat.filter(({ by }) => by === MASTER).map((line) => ({ ...line, phase })))
      .slice(-RECENT),
  );

  function send(text: string) {
    isEditing = false;
    return isAhead ? room.player.announceNext(text) : room.player.announce(text);
  }

  async function takeBack(id: string): Promise<boolean> {
    if (leaving.has(id)) return false;
    leaving.add(id);
    const isTaken = await room.player.withdraw(id);
    if (!isTaken) leaving.delete(id);
    return isTaken;
  }

  async function withdraw(id: string, text: string) {
    if (await takeBack(id)) withdrawn.text = text;
  }

  /** It is withdrawn first, so that a phase that closes meanwhile publishes nothing that was about to be corrected. */
  async function edit(id: string, text: string) {
    if (!(await takeBack(id))) return;
    draft.text = draft.text.trim() ? `${draft.text}\n\n${text}` : text;
    when.text = 'next';
    isEditing = true;
    composer?.focus();
  }

  async function putBack() {
    const { text } = withdrawn;
    withdrawn.clear();
    if (text && !(await room.player.announceNext(text))) withdrawn.text = text;
  }
</script>

{#snippet post(text: string, isWaiting: boolean)}
  <Markup {text} names={play.names} />
  {#if isWaiting}<p class="dim small"><em>{talkWords.notSent}</em></p>{/if}
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="lists" role="group" tabindex="0" aria-label={talkWords.announcements}>
  <div class="stack">
    {#if made.length > 0}
      <h2 class="eyebrow">{t.announced}</h2>
      <ul class="stack" aria-label={t.announced}>
        {#each made as { id, text, waiting, phase } (id)}
          <li>
            <p class="dim small">{screens.titleOf(phase)}</p>
            {@render post(text, waiting)}
          </li>
        {/each}
      </ul>
    {/if}
    {#if scheduled.length > 0 && !isOver}
      <h2 class="eyebrow">{t.scheduled}</h2>
      <ul class="stack" aria-label={t.scheduled}>
        {#each scheduled as { id, text, waiting, isLeaving } (id)}
          {const isGoing = $derived(isLeaving || leaving.has(id))}
          <li class="ahead">
            {@render post(text, waiting)}
            {#if isLeaving}<p class="bad small" role="status">{t.withdrawalWaits}</p>{/if}
            <div class="row tools">
              <button class="button quiet small" disabled={isGoing} onclick={() => edit(id, text)}>
                {t.edit}
              </button>
              <button class="button quiet small danger" disabled={isGoing} onclick={() => withdraw(id, text)}>
                {t.withdraw}
              </button>
            </div>
          </li>
        {/each}
      </ul>
    {/if}
    {#if withdrawn.text && !isOver}
      <div class="row small">
        <p class="dim grow clip" role="status">{t.withdrawn} <bdi>{withdrawn.text}</bdi></p>
        <button class="button quiet" onclick={putBack}>{t.undo}</button>
      </div>
    {/if}
    {#if !isOver}
      <p class="dim small centered" role="status">
        {isEditing ? t.editing : isAhead ? t.nextHint(LIMITS.scheduled) : t.nowHint}
      </p>
    {/if}
  </div>
</div>

{#if !isOver}
  <Choices
    label={t.when}
    options={(['now', 'next'] as const).map((value) => ({ value, label: t[value] }))}
    chosen={when.text}
    onchoose={(value) => (when.text = value)}
  />
{/if}
<Composer
  bind:this={composer}
  name={DRAFT}
  label={isAhead ? t.writeAhead : talkWords.announce}
  names={play.names}
  closed={isOver ? t.isOver : null}
  onsend={send}
/>

<style>
  /* Reversed, so that it stays scrolled to its end, next to the field. */
  .lists {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    min-height: 0;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .stack {
    --gap: 8px;
    flex: none;
  }
  li {
    padding: 8px 12px;
    border-radius: 14px;
    background: var(--surface);
  }
  .ahead {
    border: 1px dashed var(--accent);
  }
  .tools {
    justify-content: end;
    margin: -2px -8px -8px;
  }
</style>
