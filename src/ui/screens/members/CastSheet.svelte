<!-- Everyone's character in the game under way, as it was dealt. -->
<script lang="ts">
  import type { PlayView } from '../../../room/view/types';
  import Sheet from '../../kit/Sheet.svelte';
  import { lobby as t } from '../../locales/room';
  import CharacterCard from './CharacterCard.svelte';
  import MasterNotice from './MasterNotice.svelte';

  const { play, onclose }: { play: PlayView; onclose: () => void } = $props();
</script>

<Sheet title={t.characters} {onclose}>
  <MasterNotice />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <ul class="stack" tabindex="0" aria-label={t.characters}>
    {#each play.names as name, seat (seat)}<CharacterCard {name} place={seat} />{/each}
  </ul>
</Sheet>

<style>
  ul {
    --gap: 12px;
  }
</style>
