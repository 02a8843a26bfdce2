<!-- The epilogue of a game that was played in this room. -->
<script lang="ts">
  import type { PlayView } from '../../room/view/types';
  import { auditingOf } from '../audit/audit.svelte';
  import Epilogue from './Epilogue.svelte';

  const { play }: { play: Pick<PlayView, 'id' | 'evidence'> } = $props();
  const auditing = $derived(auditingOf(play.id));

  $effect(() => auditing.weigh(play.evidence()));
</script>

<Epilogue {auditing} evidence={play.evidence} />
