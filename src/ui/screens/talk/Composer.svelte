<!-- The field in which a post is written. `Channel` gives it replies. -->
<script lang="ts">
  import ALargeSmall from 'lucide-static/icons/a-large-small.svg?icon';
  import Send from 'lucide-static/icons/send-horizontal.svg?icon';
  import { flushSync, type Snippet } from 'svelte';
  import { talkLimits } from '../../../room/wire/post';
  import { draftOf } from '../../app/draft';
  import { talk as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import Completions from './Completions.svelte';
  import { complete, completions, emphasise, link, type Field } from './editing';
  import Formatting from './Formatting.svelte';

  interface Props {
    label: string;
    /** Names the draft. Composers of one name share it. */
    name: string;
    /** The room's limit for a post, unless this is given. */
    maxLength?: number | undefined;
    /** Why nothing can be sent now. What has been typed is kept for when it can. */
    closed?: string | null | undefined;
    /** Those whom an `@` offers. */
    names?: readonly string[] | undefined;
    /** Goes above the field. */
    above?: Snippet;
    /** Goes before the field, and gives way to it while a post is being typed. */
    beside?: Snippet | undefined;
    /** Resolves to false if the post wasn't sent, which puts it back in the field. */
    onsend: (text: string) => Promise<boolean>;
    onescape?: () => void;
  }
  const { label, name, maxLength, closed = null, names = [], above, beside, onsend, onescape }: Props = $props();
  const room = useRoom();
  const id = $props.id();
  /** A phone's keyboard has no Shift+Enter, so there Enter begins a new line, and the button sends. */
  const isTouch = matchMedia('(pointer: coarse)').matches;
  /** The share of the limit from which the room that is left is shown. */
  const NEARLY_FULL = 0.9;

  const limits = $derived(talkLimits(room.view.format));
  const limit = $derived(maxLength ?? limits.chat);
  /** A room without replies has no paragraphs either, and its older phones would show marks as they are. */
  const isRich = $derived(limits.hasReplies);
  const entersLine = $derived(isRich && isTouch);
  const draft = $derived(draftOf(room.id, name));
  const left = $derived(limit - draft.text.length);

  let textarea = $state<HTMLTextAreaElement>();
  let showsFormatting = $state(false);
  /** Null while the field has no focus, and once the offers have been dismissed. */
  let caret = $state.raw<Field | null>(null);
  const offers = $derived(caret?.text === draft.text ? completions(caret, names) : []);
  let chosen = $derived(offers.length > 0 ? 0 : -1);

  const fieldOf = ({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): Field => ({
    text: value,
    start: selectionStart,
    end: selectionEnd,
  });
  function noteCaret() {
    caret = textarea ? fieldOf(textarea) : null;
    chosen = 0;
  }

  export const focus = () => textarea?.focus();

  function edit(change: (field: Field) => Field) {
    if (!textarea) return;
    const { text, start, end } = change(fieldOf(textarea));
    flushSync(() => (draft.text = text));
    textarea.focus();
    textarea.setSelectionRange(start, end);
    noteCaret();
  }

  async function send(event: Event) {
    event.preventDefault();
    const sent = draft;
    const { text } = sent;
    if (!text.trim() || left < 0) return;
    sent.clear();
    if (!(await onsend(text))) sent.text = text + sent.text;
  }

  const SHORTCUTS: Partial<Record<string, (field: Field) => Field>> = {
    KeyB: (field) => emphasise(field, '**'),
    KeyI: (field) => emphasise(field, '*'),
    KeyK: (field) => link(field, t.linkLabel),
  };

  function onKey(event: KeyboardEvent) {
    // Safari reports the Enter that ends a composition as an ordinary key, but for its code.
    if (event.isComposing || event.keyCode === 229) return;
    const { key, code, shiftKey, altKey } = event;
    const hasControl = (event.ctrlKey || event.metaKey) && !altKey;
    const shortcut = isRich && hasControl && !shiftKey ? SHORTCUTS[code] : undefined;
    const offer = offers[chosen];
    if (shortcut) edit(shortcut);
    else if (offer && key === 'ArrowDown') chosen = (chosen + 1) % offers.length;
    else if (offer && key === 'ArrowUp') chosen = (chosen || offers.length) - 1;
    else if (offer && (key === 'Enter' || key === 'Tab') && !shiftKey) edit((field) => complete(field, offer));
    else if (offer && key === 'Escape') caret = null;
    else if (key === 'Enter' && (hasControl || !isRich || !(shiftKey || entersLine))) void send(event);
    else return void (key === 'Escape' && onescape?.());
    event.preventDefault();
  }

  // CSS's `field-sizing` would do this, but not every phone has it.
  $effect(() => {
    if (!textarea) return;
    const { style, parentElement: box } = textarea;
    if (!draft.text || !box) return void (style.height = '');
    // The box holds its height meanwhile, or the log above it would lose its place.
    box.style.height = `${box.offsetHeight}px`;
    const { scrollTop } = textarea;
    style.height = '';
    style.height = `${textarea.scrollHeight + textarea.offsetHeight - textarea.clientHeight}px`;
    textarea.scrollTop = scrollTop;
    box.style.height = '';
  });

  /** In a card on a page, a log that grows would push the field from under the writer's hands. */
  function stayInView(form: HTMLElement) {
    const card = form.closest('.card');
    if (!card) return;
    let height = card.clientHeight;
    const observer = new ResizeObserver(() => {
      const wasInView = form.getBoundingClientRect().top - (card.clientHeight - height) < innerHeight;
      height = card.clientHeight;
      if (wasInView && form.contains(document.activeElement)) form.scrollIntoView({ block: 'nearest' });
    });
    observer.observe(card);
    return () => observer.disconnect();
  }

  /** A tap on a button must not close the keyboard. */
  const keepFocus = (event: Event) => event.preventDefault();
</script>

{#if closed}
  <p class="closed dim small centered">{closed}</p>
{:else}
  <form onsubmit={send} {@attach stayInView}>
    {@render above?.()}
    {#if showsFormatting}<Formatting onedit={edit} mentions={names.length > 0} hasKeys={!isTouch} />{/if}
    <div class="row">
      <Completions {id} {offers} {chosen} onchoose={(offer) => edit((field) => complete(field, offer))} />
      {#if beside}<div class="beside">{@render beside()}</div>{/if}
      <div class={['box grow', { isRich }]}>
        <textarea
          bind:this={textarea}
          class="field"
          rows="1"
          dir="auto"
          aria-label={label}
          placeholder={label}
          autocomplete="off"
          enterkeyhint={entersLine ? 'enter' : 'send'}
          aria-autocomplete="list"
          aria-controls={offers.length > 0 ? id : undefined}
          aria-activedescendant={offers.length > 0 ? `${id}-${chosen}` : undefined}
          bind:value={() => draft.text, (text) => (draft.text = text)}
          onkeydown={onKey}
          oninput={noteCaret}
          onclick={noteCaret}
          onkeyup={({ key }) => ['ArrowLeft', 'ArrowRight', 'Home', 'End'].includes(key) && noteCaret()}
          onblur={() => (caret = null)}></textarea>
        {#if isRich}
          <button
            type="button"
            class="round format"
            aria-label={t.formatting}
            aria-expanded={showsFormatting}
            onmousedown={keepFocus}
            onclick={() => (showsFormatting = !showsFormatting)}
          >
            <ALargeSmall size={20} />
          </button>
        {/if}
      </div>
      <button class="round send" aria-label={t.send} disabled={left < 0} onmousedown={keepFocus}>
        <Send size={20} />
      </button>
    </div>
    {#if left < 0}
      <p class="bad small" role="alert">{t.tooLong(-left, limit)}</p>
    {:else if draft.text.length > limit * NEARLY_FULL}
      <p class="dim small">{t.left(left)}</p>
    {/if}
  </form>
{/if}

<style>
  form {
    --row-gap: 6px;
    display: grid;
    flex: none;
    gap: 4px;
  }
  .row {
    position: relative;
    align-items: end;
  }
  .beside {
    flex: none;
  }
  .row:has(.field:focus:not(:placeholder-shown)) .beside {
    display: none;
  }
  .box {
    position: relative;
  }
  .field {
    display: block;
    max-height: clamp(48px, 26cqh, 260px);
    border-radius: 24px;
    scrollbar-width: none;
  }
  .field:placeholder-shown {
    overflow: hidden;
    white-space: nowrap;
  }
  .isRich .field {
    padding-right: 42px;
  }
  .format {
    position: absolute;
    right: 2px;
    bottom: 2px;
    color: var(--dim);
  }
  .format[aria-expanded='true'] {
    color: var(--accent);
  }
  .send {
    margin-bottom: 2px;
    background: var(--raised);
    color: var(--accent);
  }
  .send:disabled {
    color: var(--line);
  }
  .closed {
    padding: 12px;
  }
</style>
