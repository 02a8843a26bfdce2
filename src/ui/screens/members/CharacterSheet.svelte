<!-- Where a member gives their character a name, a portrait and a few lines. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { MemberView } from '../../../room/view/types';
  import { LIMITS } from '../../../room/wire/limits';
  import { cleanLine, nameProblem } from '../../../room/wire/text';
  import { draftOf } from '../../app/draft';
  import { recall, remember } from '../../app/preferences';
  import Sheet from '../../kit/Sheet.svelte';
  import { character as t, portraits } from '../../locales/characters';
  import { lobby as lobbyWords, room as roomWords, talk as talkWords } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import Avatar from './Avatar.svelte';

  const { me, onclose }: { me: MemberView; onclose: () => void } = $props();
  const room = useRoom();
  const id = $props.id();

  const { givenName, character } = untrack(() => me);
  // The last character is only offered: lines written for one company aren't shown to another unasked.
  const last = { portrait: recall('portrait'), about: recall('about') ?? '' };
  const isOffered = !character.portrait && !character.about && Boolean(last.portrait || last.about);
  const start = isOffered ? last : character;
  const name = draftOf(room.id, 'character/name', givenName);
  const portrait = draftOf(room.id, 'character/portrait', start.portrait ?? '');
  const about = draftOf(room.id, 'character/about', start.about);

  const excess = $derived(about.text.trim().length - LIMITS.aboutLength);
  let problem = $state<ReturnType<typeof nameProblem>>(null);
  let nameField: HTMLElement;
  let isSaving = false;

  async function publish(line: string): Promise<boolean> {
    const next = { portrait: portrait.text || null, about: about.text.trim() };
    if (line !== me.givenName && !(await room.player.join(line, me.plays))) return false;
    if (!(await room.player.describe(next))) return false;
    remember('name', line);
    remember('portrait', next.portrait ?? '');
    remember('about', next.about);
    return true;
  }

  async function save(event: SubmitEvent) {
    event.preventDefault();
    const line = cleanLine(name.text);
    problem = nameProblem(line);
    if (problem) return nameField.focus();
    if (isSaving || excess > 0) return;
    isSaving = true;
    const isSaved = await publish(line);
    isSaving = false;
    if (!isSaved) return;
    for (const draft of [name, portrait, about]) draft.clear();
    onclose();
  }
</script>

<Sheet title={lobbyWords.yourCharacter} {onclose}>
  <form class="stack" onsubmit={save}>
    <div class="row">
      <Avatar name={name.text} place={room.view.members.indexOf(me)} portrait={portrait.text} size={64} />
      <input
        bind:this={nameField}
        class="field"
        aria-label={lobbyWords.name}
        aria-invalid={problem !== null}
        placeholder={lobbyWords.name}
        autocomplete="off"
        dir="auto"
        bind:value={() => name.text, (text) => (name.text = text)}
      />
    </div>
    {#if problem}<p class="bad small" role="alert">{roomWords.refusal[problem]}</p>{/if}
    <div class="portraits" role="radiogroup" aria-label={t.portrait}>
      {#each [['', t.noPortrait], ...Object.entries(portraits)] as [value, label] (value)}
        <label>
          <input
            type="radio"
            name="{id}-portrait"
            aria-label={label}
            checked={portrait.text === value}
            onchange={() => (portrait.text = value ?? '')}
          />
          <Avatar name={name.text} place={room.view.members.indexOf(me)} portrait={value} size={44} />
        </label>
      {/each}
    </div>
    <textarea
      class="field"
      rows="3"
      aria-label={t.about}
      aria-describedby="{id}-hint"
      aria-invalid={excess > 0}
      placeholder={t.aboutExample}
      dir="auto"
      bind:value={() => about.text, (text) => (about.text = text)}></textarea>
    {#if excess > 0}<p class="bad small" role="alert">{talkWords.tooLong(excess, LIMITS.aboutLength)}</p>{/if}
    <p id="{id}-hint" class="dim small">{isOffered ? t.remembered : ''} {t.hint(LIMITS.aboutLength)}</p>
    <button class="button primary" disabled={excess > 0}>{lobbyWords.save}</button>
  </form>
</Sheet>

<style>
  form {
    --gap: 12px;
  }
  .portraits {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(44px, 1fr));
    gap: 6px;
    justify-items: center;
  }
  label {
    position: relative;
    display: grid;
  }
  label input {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 50%;
    appearance: none;
    cursor: pointer;
  }
  label input:checked {
    box-shadow:
      0 0 0 2px var(--surface),
      0 0 0 5px var(--accent);
  }
  textarea {
    min-height: 92px;
    field-sizing: content;
  }
</style>
