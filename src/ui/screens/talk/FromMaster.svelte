<!-- The game master's unread announcements and private messages. They stay above the tabs until they are read. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const announcementsSheet = lazy(() => import('./AnnouncementsSheet.svelte'));
</script>

<script lang="ts">
  import Check from 'lucide-static/icons/check.svg?icon';
  import Mail from 'lucide-static/icons/mail.svg?icon';
  import Megaphone from 'lucide-static/icons/megaphone.svg?icon';
  import TriangleAlert from 'lucide-static/icons/triangle-alert.svg?icon';
  import type { PlayView } from '../../../room/view/types';
  import { MASTER } from '../../../room/wire/post';
  import Lazy from '../../kit/Lazy.svelte';
  import { talk as t } from '../../locales/room';
  import { useChannels } from './channels';
  import Excerpt from './Excerpt.svelte';

  const { play, onthread }: { play: PlayView; onthread: () => void } = $props();
  const { open, threads } = useChannels();

  const posts = $derived(open.unread.filter(({ line }) => line.by === MASTER));
  const latest = $derived(posts.at(-1));
  const messages = $derived((play.seat === null ? undefined : threads[play.seat]?.unread) ?? []);
  const isWarning = $derived(messages.some(({ line }) => 'isWarning' in line));
  let isOpen = $state(false);

  function close() {
    isOpen = false;
    open.read(posts);
  }
</script>

<div aria-live="polite">
  {#if latest}
    {#key latest.line.id}
      <div class="strip arrive">
        <div class="column row">
          <button class="row grow small" onclick={() => (isOpen = true)}>
            <Megaphone size={20} />
            <span class="words">
              <Excerpt post={latest} lines={2}>
                <strong>{posts.length > 1 ? `${t.announcements} (${posts.length})` : t.announcement}:</strong>
              </Excerpt>
            </span>
          </button>
          <button class="round" aria-label={t.dismiss} onclick={() => open.read([latest])}><Check size={20} /></button>
        </div>
      </div>
    {/key}
  {/if}
  {#if messages.length > 0}
    <div class={['strip arrive', { isWarning }]}>
      <button class="column row small" onclick={onthread}>
        {#if isWarning}<TriangleAlert size={20} />{:else}<Mail size={20} />{/if}
        <strong>{isWarning ? t.masterWarned : t.masterWrote}</strong>
      </button>
    </div>
  {/if}
</div>
{#if isOpen}<Lazy module={announcementsSheet} props={{ posts, onclose: close }} />{/if}

<style>
  .strip {
    --tone: var(--accent);
    border-top: 1px solid var(--tone);
    background: color-mix(in srgb, var(--tone) 13%, var(--night));
    color: var(--tone);
  }
  .isWarning {
    --tone: var(--bad);
  }
  button {
    min-height: 44px;
    padding-block: 6px;
    text-align: start;
    outline-offset: -2px;
  }
  .round {
    margin-inline: -8px;
  }
  .words {
    color: var(--text);
  }
  strong {
    color: var(--tone);
    font-weight: 800;
  }
</style>
