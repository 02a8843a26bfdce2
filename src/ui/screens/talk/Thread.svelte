<!-- The private thread between the game master and one seat, from either side. It needs a game's frame around it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat } from '../../../engine/core';
  import type { PlayView } from '../../../room/view/types';
  import { talk as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import Channel from './Channel.svelte';
  import { useChannels } from './channels';

  interface Props {
    play: PlayView;
    seat: Seat;
    /** What the field says. */
    label: string;
    header?: Snippet | undefined;
  }
  const { play, seat, label, header }: Props = $props();
  const room = useRoom();
  const { threads } = useChannels();
  const isMaster = $derived(play.master?.isMe);

  const send = (text: string, reply?: string) =>
    isMaster ? room.player.writeTo(seat, text, reply) : room.player.write('master', text, reply);
</script>

{#key seat}
  <Channel
    talk={threads[seat] ?? []}
    label={t.thread}
    empty={isMaster ? t.playerThreadHint : t.threadHint}
    writing={{ name: `thread/${play.id}/${seat}`, label, closed: play.now.turn.winner && t.overClosed, send }}
    searchable={header !== undefined}
    {header}
  />
{/key}
