<!-- Turns this game's tips off, or on again, for whoever has the phone. -->
<script lang="ts">
  import Switch from '../../kit/Switch.svelte';
  import { welcome as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { learnerAt } from './learner';

  const room = useRoom();
  const learner = $derived(learnerAt(room.view, room.mode));
</script>

{#if learner}
  <h3 class="eyebrow">{t.howToPlay}</h3>
  <Switch
    label={t.tips}
    hint={t.tipsHint}
    on={learner.wantsTips(room.mode === 'solo')}
    onflip={(isOn) => (isOn ? learner.restartTips() : learner.stopTips())}
  />
{/if}
