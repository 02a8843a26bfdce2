<!-- Writes an announcement, for now or for the next phase, and lists those that wait and those that were made. -->
<script lang="ts">
  import Clock from 'lucide-static/icons/clock.svg?icon';
  import Megaphone from 'lucide-static/icons/megaphone.svg?icon';
  import { SvelteSet } from 'svelte/reactivity';
  import type { PlayView } from '../../../room/view/types';
  import { LIMITS } from '../../../room/wire/limits';
  import { MASTER } from '../../../room/wire/post';
  import { draftOf } from '../../app/draft';
  import Markup from '../../kit/Markup.svelte';
  import { master as t } from '../../locales/master';
  import { room as roomWords } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { useGame } from '../game/catalog';

  /** How many past announcements are shown here. The chat has them all. */
  const RECENT = 5;

  const { play }: { play: PlayView } = $props();
  const room = useRoom();
  const { screens } = useGame();
  const draft = draftOf(room.id, 'announcement');
  /** The last one withdrawn, in case that was a slip of the finger. */
  const withdrawn = $derived(draftOf(room.id, `withdrawn/${play.id}`));
  let field = $state<HTMLTextAreaElement>();
  let isEditing = $state(false);

  /** The view drops a withdrawn one only a moment after the tap, so this bridges the gap. */
  const leaving = new SvelteSet<string>();
  const scheduled = $derived((play.overview?.scheduled ?? []).filter(({ id }) => !leaving.has(id)));
  const isFull = $derived(scheduled.length >= LIMITS.scheduled);
  const excess = $derived(draft.text.length - LIMITS.postLength);
  const isSendable = $derived(draft.text.trim() !== '' && excess <= 0);
  const made = $derived(
    play.phases
      .flatMap((phase) => phase.chat.filter(({ by }) => by === MASTER).map((line) => ({ ...line, phase })))
      .slice(-RECENT)
      .reverse(),
  );

  const joined = (...texts: string[]) => texts.filter((text) => text.trim()).join('\n\n');

  async function send(command: 'announce' | 'announceNext') {
    if (!isSendable) return;
    const { text } = draft;
    draft.clear();
    isEditing = false;
    if (!(await room.player[command](text))) draft.text = joined(text, draft.text);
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
    draft.text = joined(draft.text, text);
    isEditing = true;
    field?.focus();
  }

  async function putBack() {
    const { text } = withdrawn;
    withdrawn.clear();
    if (text && !(await room.player.announceNext(text))) withdrawn.text = text;
  }
</script>

{#snippet post(text: string, isWaiting: boolean)}
  <Markup {text} names={play.names} />
  {#if isWaiting}<p class="dim small"><em>{roomWords.notSent}</em></p>{/if}
{/snippet}

{#if play.now.turn.winner}
  <p class="dim centered">{t.isOver}</p>
{:else}
  <section class="stack">
    <textarea
      bind:this={field}
      class="field"
      rows="4"
      aria-label={t.announcement}
      aria-invalid={excess > 0}
      placeholder={t.announcementHint}
      dir="auto"
      bind:value={() => draft.text, (text) => (draft.text = text)}></textarea>
    {#if excess > 0}<p class="bad small" role="alert">{roomWords.tooLong(excess)}</p>{/if}
    {#if isEditing}<p class="dim small" role="status">{t.editing}</p>{/if}
    <div class="ways">
      <button class="button" disabled={!isSendable} onclick={() => send('announce')}>
        <Megaphone size={18} />{t.now}
      </button>
      <button class="button" disabled={!isSendable || isFull} onclick={() => send('announceNext')}>
        <Clock size={18} />{t.next}
      </button>
    </div>
    {#if isFull}<p class="dim small">{t.tooMany(LIMITS.scheduled)}</p>{/if}
  </section>

  {#if scheduled.length > 0}
    <section class="stack">
      <h2 class="eyebrow">{t.scheduled}</h2>
      <ul class="stack" aria-label={t.scheduled}>
        {#each scheduled as { id, text, waiting } (id)}
          <li class="ahead">
            {@render post(text, waiting)}
            <div class="row tools">
              <button class="button quiet small" onclick={() => edit(id, text)}>{t.edit}</button>
              <button class="button quiet small danger" onclick={() => withdraw(id, text)}>{t.withdraw}</button>
            </div>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
  {#if withdrawn.text}
    <div class="row small">
      <p class="dim grow clip" role="status">{t.withdrawn} <bdi>{withdrawn.text}</bdi></p>
      <button class="button quiet" disabled={isFull} onclick={putBack}>{t.undo}</button>
    </div>
  {/if}
{/if}

{#if made.length > 0}
  <section class="stack">
    <h2 class="eyebrow">{t.announced}</h2>
    <ul class="stack" aria-label={t.announced}>
      {#each made as { id, text, waiting, phase } (id)}
        <li>
          <p class="dim small">{screens.titleOf(phase)}</p>
          {@render post(text, waiting)}
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section,
  ul {
    --gap: 8px;
  }
  textarea {
    min-height: 112px;
    max-height: 45cqh;
    field-sizing: content;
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
