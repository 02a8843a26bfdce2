<!-- Who was who in a game that was stopped. No result shows that, so it comes from the audit's replay. -->
<script lang="ts">
  import type { RoomView } from '../../../room/view/types';
  import { knownGame } from '../../app/catalog';
  import { room as t } from '../../locales/room';
  import { auditingOf } from '../audit/audit.svelte';
  import { SCREENS } from '../../games';
  import Sheet from '../../kit/Sheet.svelte';
  import Cast from '../story/Cast.svelte';
  import AfterPlay from '../story/AfterPlay.svelte';

  const { game, onclose }: { game: NonNullable<RoomView['abandoned']>; onclose: () => void } = $props();
  const auditing = $derived(auditingOf(game.id));
  const replay = $derived(auditing.report?.replay);
  const cast = $derived(
    replay?.names.map((name, seat) => {
      const { side, ...card } = SCREENS[knownGame(replay.game.id)].cardOf(replay.game.view(replay.dealt, seat));
      return { name, ...card, fate: side, won: false };
    }) ?? [],
  );
</script>

<Sheet title={t.abandonedGame} {onclose}>
  {#if cast.length > 0}<Cast
      title={t.noWinner}
      verdict={null}
      cause={t.abandonedCause}
      heading={t.whoWasWho}
      {cast}
    />{/if}
  <AfterPlay play={game} />
</Sheet>
