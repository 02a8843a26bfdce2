<!-- An earlier game: who was who, the way into its story, and what was said in it. -->
<script lang="ts">
  import MessageCircle from 'lucide-static/icons/message-circle.svg?icon';
  import type { Ending } from '../../../room/view/types';
  import Pending from '../../kit/Pending.svelte';
  import { room as t } from '../../locales/room';
  import { useCatalog } from '../game/catalog';
  import GameProvider from '../game/GameProvider.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import Channel from '../talk/Channel.svelte';
  import { byPhase } from '../talk/sections';
  import { provideIsEarlier } from './earlier';

  const { title, ending, onclose }: { title: string; ending: Ending; onclose: () => void } = $props();
  provideIsEarlier();
  const { play, terms } = $derived(ending);
  // The room may have gone on to another game.
  const catalog = useCatalog();
  const module = $derived(catalog.module(terms.game));
  const game = $derived(module.value);
  const talk = $derived(game ? byPhase(game, play, (phase) => phase.chat) : []);
  let showsChat = $state(false);
</script>

<Sheet {title} {onclose}>
  {#if game}<GameProvider {game}><game.screens.End {play} {terms} /></GameProvider>{:else}<Pending {module} />{/if}
  {#if talk.some(({ lines }) => lines.length > 0)}
    <button class="button" onclick={() => (showsChat = true)}><MessageCircle size={18} />{t.gameChat}</button>
  {/if}
  {#if game && showsChat}
    <Sheet title={t.gameChat} onclose={() => (showsChat = false)}>
      <div class="chat">
        <Channel {talk} label={t.gameChat} empty="" announces searchable />
      </div>
    </Sheet>
  {/if}
</Sheet>

<style>
  .chat {
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: 70dvh;
  }
</style>
