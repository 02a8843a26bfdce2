<!-- A faction's private channel. Anyone else gets the same box, as a notebook, so writing in it gives nobody away.
     The notes themselves would, so they stay hidden until the player asks for them. -->
<script lang="ts">
  import type { PlayView } from '../../../room/view/types';
  import { talkLimits } from '../../../room/wire/post';
  import { play as t } from '../../locales/room';
  import { useGame } from '../game/catalog';
  import Channel from '../talk/Channel.svelte';
  import { byPhase } from '../talk/sections';
  import { useRoom } from '../../room/open-room.svelte';
  import { Privacy } from './privacy.svelte';
  import PrivacyToggle from './PrivacyToggle.svelte';

  interface Props {
    play: PlayView;
    /** Who reads them. It must be the same for every role. */
    hint: string;
    closed?: string | null;
    /** Given where the same button shows other secrets too. */
    privacy?: Privacy | undefined;
  }
  const { play, hint, closed = null, privacy: shared }: Props = $props();
  const room = useRoom();
  const game = useGame();
  const notes = $derived(byPhase(game, play, (phase) => phase.notes));
  const own = new Privacy(() => play.now.index);
  const privacy = $derived(shared ?? own);

  function send(text: string, reply?: string) {
    privacy.show();
    return room.player.write('notes', text, reply);
  }
</script>

{#snippet folded()}<p class="dim small folded">{hint}</p>{/snippet}

<section class={['card', { hidden: !privacy.isShown }]} aria-label={t.notes}>
  <PrivacyToggle title={t.notes} {privacy} />
  <Channel
    talk={notes}
    label={t.notes}
    empty={t.noNotes}
    cover={privacy.isShown ? undefined : folded}
    writing={{
      name: `note/${play.id}/${play.seat}`,
      label: t.writeNote,
      maxLength: talkLimits(room.view.format).note,
      closed,
      send,
    }}
  />
</section>

<style>
  section {
    --log-height: 82px;
    --log-limit: 40dvh;
    gap: 6px;
    padding: 12px;
  }
  /* As high as a short log, so that opening it doesn't push the input away. */
  .folded {
    min-height: var(--log-height);
    font-style: italic;
  }
  /* An unsent note is as secret as a sent one. */
  .hidden :global(textarea:not(:focus, :placeholder-shown)) {
    max-height: 48px;
    -webkit-text-security: disc;
  }
</style>
