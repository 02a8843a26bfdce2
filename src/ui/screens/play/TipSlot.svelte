<!-- A place where a tip can show. It fetches the tips only for someone who still wants them. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const tips = lazy(() => import('./Tips.svelte'));
</script>

<script lang="ts">
  import type { PlayView } from '../../../room/view/types';
  import Lazy from '../../kit/Lazy.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import { learnerAt } from '../welcome/learner';
  import type { Place } from './tip-places';

  const { play, place }: { play: PlayView; place: Place } = $props();
  const room = useRoom();

  const learner = $derived(learnerAt(room.view, room.mode));
  const company = $derived(room.mode === 'solo' ? 'solo' : room.mode === 'pass' ? 'shared' : 'own');
  const isPlaying = $derived(play.seat !== null && !play.now.turn.winner);
</script>

{#if isPlaying && learner?.wantsTips(company === 'solo')}
  <Lazy module={tips} props={{ play, place, learner, company }} placeholder="none" />
{/if}
