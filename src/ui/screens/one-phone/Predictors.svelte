<!-- Hands the phone to someone who is out, for a prediction. The board says who that is, so it shows no secret death. -->
<script lang="ts">
  import { findGame } from '../../../room/device/device';
  import Sheet from '../../kit/Sheet.svelte';
  import { onePhone as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { useGame } from '../game/catalog';
  import type { PlayProps } from '../game/screens';

  const { play, terms }: PlayProps = $props();
  const room = useRoom();
  const game = useGame();
  const fates = $derived(findGame(game.versions, terms)?.scoring.fates(play.now.board) ?? []);
  const out = $derived(
    room.view.members.filter(({ lodger, seat }) => lodger === 'person' && fates[seat ?? -1]?.survived === false),
  );
  let isChoosing = $state(false);
</script>

{#if out.length > 0 && play.now.deadMayTalk && room.view.format > 1}
  <button class="button quiet" onclick={() => (isChoosing = true)}>{t.predict}</button>
  {#if isChoosing}
    <Sheet title={t.predict} onclose={() => (isChoosing = false)}>
      <div class="ways">
        {#each out as { key, name } (key)}
          <button class="button" onclick={() => room.lend(key)}><bdi class="whole">{name}</bdi></button>
        {/each}
      </div>
    </Sheet>
  {/if}
{/if}
