<!-- An earlier game: who was who, the way into its story, and what was said in it. -->
<script lang="ts">
  import MessageCircle from 'lucide-static/icons/message-circle.svg?icon';
  import type { Ending } from '../../../room/view/types';
  import Pending from '../../kit/Pending.svelte';
  import { room as t } from '../../locales/room';
  import { useCatalog } from '../game/catalog';
  import GameProvider from '../game/GameProvider.svelte';
  import { formatLine } from '../talk/claims';
  import Sheet from '../../kit/Sheet.svelte';
  import { scrollback } from '../talk/scrollback';
  import Lines from '../talk/Lines.svelte';
  import Log from '../talk/Log.svelte';

  const { title, ending, onclose }: { title: string; ending: Ending; onclose: () => void } = $props();
  const { play, terms } = $derived(ending);
  // The room may have gone on to another game.
  const catalog = useCatalog();
  const module = $derived(catalog.module(terms.game));
  const game = $derived(module.value);
  const talk = $derived(scrollback(play.phases, play.phases.length));
  let showsChat = $state(false);
</script>

<Sheet {title} {onclose}>
  {#if game}<GameProvider {game}><game.screens.End {play} {terms} /></GameProvider>{:else}<Pending {module} />{/if}
  {#if game && talk.earliest(-1) < 0}
    <button class="button" onclick={() => (showsChat = true)}><MessageCircle size={18} />{t.gameChat}</button>
  {/if}
  {#if game && showsChat}
    <Sheet title={t.gameChat} onclose={() => (showsChat = false)}>
      <div class="chat">
        <Log label={t.gameChat} earliest={talk.earliest}>
          {#snippet children(from)}
            {#each talk.from(from) as { phase, skipped } (phase.index)}
              <h3 class="eyebrow centered">{game.screens.titleOf(phase)}</h3>
              <Lines lines={phase.chat.slice(skipped).map((line) => formatLine(game, play, line))} names={play.names} />
            {/each}
          {/snippet}
        </Log>
      </div>
    </Sheet>
  {/if}
</Sheet>

<style>
  .chat {
    --log-limit: 70dvh;
  }
  h3 {
    margin-top: 16px;
    overflow-anchor: none;
  }
</style>
