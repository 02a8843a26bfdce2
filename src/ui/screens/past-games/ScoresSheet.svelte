<!-- The room's standings, the last game's honours and predictions, and the list of its games. -->
<script lang="ts">
  import { POINTS } from '../../../room/scores/points';
  import Banner from '../../kit/Banner.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { room as roomWords } from '../../locales/room';
  import { scores as t } from '../../locales/story';
  import { useRoom } from '../../room/open-room.svelte';
  import Highlights from '../scores/Highlights.svelte';
  import Standings from '../scores/Standings.svelte';
  import GameList from './GameList.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const room = useRoom();
  const { standings, last, isDisputed } = $derived(room.view.scores);
</script>

<Sheet title={roomWords.scores} {onclose}>
  {#if isDisputed}<Banner title={t.disputed} />{/if}
  <Standings {standings} />
  <p class="dim small">{t.ranking(POINTS.win, POINTS.survival)}</p>
  {#if last && last.honours.length + last.guesses.length > 0}
    <h3>{t.lastGame}</h3>
    <Highlights highlights={last} />
  {/if}
  <h3>{t.allGames}</h3>
  <GameList />
</Sheet>
