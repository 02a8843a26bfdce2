<!-- The epilogue of a game that was played in this room. -->
<script lang="ts">
  import type { PlayView } from '../../../room/view/types';
  import { useRoom } from '../../room/open-room.svelte';
  import { auditingOf } from '../audit/audit.svelte';
  import { waitForReveal } from '../audit/patience';
  import Epilogue from './Epilogue.svelte';

  interface Props {
    /** Of an abandoned game, the room keeps only the evidence. */
    play: PlayView | Pick<PlayView, 'id' | 'evidence'>;
    /** An end screen shows these two apart, with who was who between them. */
    shows?: 'story' | 'verdict';
  }
  const { play, shows }: Props = $props();
  const auditing = $derived(auditingOf(play.id));
  const awaitsReveal = $derived.by(waitForReveal(useRoom()));
</script>

<Epilogue {auditing} evidence={play.evidence} play={'phases' in play ? play : null} {awaitsReveal} {shows} />
