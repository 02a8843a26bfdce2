<!-- The epilogue of a game that was played in this room. -->
<script lang="ts">
  import type { PlayView } from '../../../room/view/types';
  import { useRoom } from '../../room/open-room.svelte';
  import { auditingOf } from '../audit/audit.svelte';
  import Epilogue from './Epilogue.svelte';

  /** The reveal follows the last result within moments. Only if it is this late is the game called unverified. */
  const PATIENCE_MS = 10_000;

  interface Props {
    /** Of an abandoned game, the room keeps only the evidence. */
    play: PlayView | Pick<PlayView, 'id' | 'evidence'>;
    /** An end screen shows these two apart, with who was who between them. */
    shows?: 'story' | 'verdict';
  }
  const { play, shows }: Props = $props();
  const auditing = $derived(auditingOf(play.id));
  const room = useRoom();
  const since = room.clock;
  const awaitsReveal = $derived(room.view.hostOnline && Math.abs(room.clock - since) < PATIENCE_MS);
</script>

<Epilogue {auditing} evidence={play.evidence} play={'phases' in play ? play : null} {awaitsReveal} {shows} />
