<!-- An earlier game: who was who, the way into its story, and what was said in it. -->
<script lang="ts">
  import MessageCircle from 'lucide-static/icons/message-circle.svg?icon';
  import type { Ending } from '../../../room/view/types';
  import { knownGame } from '../../app/catalog';
  import { room as t } from '../../locales/room';
  import { tellLine } from '../talk/claims';
  import { SCREENS } from '../../games';
  import Sheet from '../../kit/Sheet.svelte';
  import { scrollback } from '../talk/scrollback';
  import { provideShowing } from '../game/screens';
  import Lines from '../talk/Lines.svelte';
  import Log from '../talk/Log.svelte';

  const { title, ending, onclose }: { title: string; ending: Ending; onclose: () => void } = $props();
  const { play, terms } = $derived(ending);
  // The room may have gone on to another game.
  const showing = provideShowing({
    get game() {
      return knownGame(terms.game);
    },
    get screens() {
      return SCREENS[knownGame(terms.game)];
    },
  });
  const talk = $derived(scrollback(play.phases, play.phases.length));
  let showsChat = $state(false);
</script>

<Sheet {title} {onclose}>
  <showing.screens.End {play} />
  {#if talk.earliest(-1) < 0}
    <button class="button" onclick={() => (showsChat = true)}><MessageCircle size={18} />{t.gameChat}</button>
  {/if}
  {#if showsChat}
    <Sheet title={t.gameChat} onclose={() => (showsChat = false)}>
      <div class="chat">
        <Log label={t.gameChat} earliest={talk.earliest}>
          {#snippet children(from)}
            {#each talk.from(from) as { phase, skipped } (phase.index)}
              <h3 class="eyebrow centered">{showing.screens.titleOf(phase)}</h3>
              <Lines
                lines={phase.chat.slice(skipped).map((line) => tellLine(showing, play, line))}
                names={play.names}
              />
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
