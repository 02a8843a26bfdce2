<!--
  One channel of talk: its posts, and under them the composer, with replies. Put it in a flex column of a set height,
  or give it a `--log-limit`.
-->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const searching = lazy(() => import('./Search.svelte'));
</script>

<script lang="ts">
  import Reply from 'lucide-static/icons/reply.svg?icon';
  import SearchIcon from 'lucide-static/icons/search.svg?icon';
  import X from 'lucide-static/icons/x.svg?icon';
  import { tick, type Snippet } from 'svelte';
  import { talkLimits } from '../../../room/wire/post';
  import { draftOf } from '../../app/draft';
  import Pending from '../../kit/Pending.svelte';
  import { talk as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import Composer from './Composer.svelte';
  import { authorOf, findPost, postsOf, type Asking, type Post, type Section } from './conversation';
  import Excerpt from './Excerpt.svelte';
  import Posts from './Posts.svelte';
  import { Reading } from './reading.svelte';

  interface Props {
    /** What to show. A `Reading` also gives it an unread line. `channels.ts` and `sections.ts` make both. */
    talk: Reading | readonly Section[];
    /** What a screen reader calls the log, and what it says while it is empty. */
    label: string;
    empty: string;
    /** Left out where the channel is only read. `name`, `label`, `maxLength` and `closed` are the `Composer`'s. */
    writing?:
      | {
          name: string;
          label: string;
          maxLength?: number;
          closed?: string | null;
          send: (text: string, reply?: string) => Promise<boolean>;
        }
      | undefined;
    /** Whether the game master's lines are announcements. */
    announces?: boolean;
    /** The post to open at. */
    start?: string | undefined;
    searchable?: boolean;
    /** Goes on top, beside the button for search. */
    header?: Snippet | undefined;
    /** Goes between the posts and the composer. */
    tools?: Snippet | undefined;
    /** Goes beside the composer's field. */
    beside?: Snippet | undefined;
    asking?: Asking | undefined;
    /** Shown in place of the posts and of the one being answered, while they are secret. */
    cover?: Snippet | undefined;
  }
  const { talk, label, empty, writing, announces = false, start, searchable, asking, ...parts }: Props = $props();
  const { header, tools, beside, cover } = $derived(parts);
  const room = useRoom();

  const reading = $derived(talk instanceof Reading ? talk : undefined);
  const sections = $derived(talk instanceof Reading ? talk.sections : talk);
  const posts = $derived(postsOf(sections));
  const cast = $derived(sections.at(-1)?.cast);
  const others = $derived(cast?.names.filter((name) => name !== cast.me));

  const maySearch = $derived(searchable && posts.length > 0);
  const replyDraft = $derived(writing && draftOf(room.id, `${writing.name}/reply`));
  const mayReply = $derived(writing && !writing.closed && talkLimits(room.view.format).hasReplies);
  const answered = $derived(mayReply ? findPost(sections, replyDraft?.text) : null);

  let composer = $state<Composer>();
  let searchButton = $state<HTMLElement>();
  let isSearching = $state(false);
  const Search = $derived(searching.value?.default);
  let goTo = $derived<{ id: string | null } | undefined>(start ? { id: start } : undefined);

  function answer({ line }: Post) {
    if (replyDraft) replyDraft.text = line.id;
    composer?.focus();
  }

  export function showLatest() {
    goTo = cover || posts.length === 0 ? undefined : { id: null };
  }

  async function send(text: string) {
    const [draft, reply] = [replyDraft, answered?.line.id];
    draft?.clear();
    showLatest();
    const isSent = (await writing?.send(text, reply)) ?? false;
    if (!isSent && draft && reply) draft.text ||= reply;
    return isSent;
  }

  async function endSearch(id?: string) {
    isSearching = false;
    goTo = id ? { id } : undefined;
    await tick();
    if (!id) searchButton?.focus();
  }
</script>

{#if isSearching && Search}
  <Search {label} {posts} {sections} {announces} onend={endSearch} />
{:else}
  {#if header || maySearch}
    <div class="row header">
      <div class="grow">{@render header?.()}</div>
      {#if maySearch}
        <button bind:this={searchButton} class="round dim" aria-label={t.search} onclick={() => (isSearching = true)}>
          <SearchIcon size={20} />
        </button>
      {/if}
    </div>
    {#if isSearching}<Pending module={searching} />{/if}
  {/if}
  {#if cover}
    {@render cover()}
  {:else}
    <Posts
      {label}
      {empty}
      {posts}
      {sections}
      {reading}
      {announces}
      {goTo}
      {asking}
      onreply={mayReply ? answer : undefined}
    />
  {/if}
  {@render tools?.()}
  {#if writing}
    <Composer
      bind:this={composer}
      name={writing.name}
      label={writing.label}
      maxLength={writing.maxLength}
      closed={writing.closed}
      names={others}
      {beside}
      onsend={send}
      onescape={() => replyDraft?.clear()}
    >
      {#snippet above()}
        {#if answered && !cover}
          <div class="row small answering">
            <Reply size={18} />
            <p class="grow dim" role="status">
              <span class="unseen">{t.inReplyTo}</span>
              <Excerpt post={answered}><strong><bdi>{authorOf(answered)}</bdi></strong></Excerpt>
            </p>
            <button type="button" class="round dim" aria-label={t.cancelReply} onclick={() => replyDraft?.clear()}>
              <X size={18} />
            </button>
          </div>
        {/if}
      {/snippet}
    </Composer>
  {/if}
{/if}

<style>
  .header {
    --row-gap: 2px;
    flex: none;
    margin-block: -4px -8px;
  }
  .header > button {
    margin-right: -8px;
  }
  /* Under a keyboard, the posts need the room. */
  @container frame (max-height: 440px) {
    .header:has(~ :global(form:focus-within)) {
      display: none;
    }
  }
  .answering {
    padding-left: 10px;
    color: var(--accent);
  }
  .answering strong {
    color: var(--accent);
  }
</style>
