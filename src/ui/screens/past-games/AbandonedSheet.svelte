<!-- Who was who in a game that was stopped. No result shows that, so it comes from the audit's replay. -->
<script lang="ts">
  import type { RoomView } from '../../../room/view/types';
  import Pending from '../../kit/Pending.svelte';
  import { room as t } from '../../locales/room';
  import { auditingOf } from '../audit/audit.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { useCatalog } from '../game/catalog';
  import GameProvider from '../game/GameProvider.svelte';
  import Cast from '../story/Cast.svelte';
  import AfterPlay from '../story/AfterPlay.svelte';

  const { abandoned, onclose }: { abandoned: NonNullable<RoomView['abandoned']>; onclose: () => void } = $props();
  const catalog = useCatalog();
  const module = $derived(catalog.module(abandoned.evidence().table.game));
  const game = $derived(module.value);
  const auditing = $derived(auditingOf(abandoned.id));
  const replay = $derived(auditing.report?.replay);
  const cast = $derived.by(() => {
    if (!game || !replay) return [];
    return replay.names.map((name, seat) => {
      const { side, ...card } = game.screens.cardOf(replay.game.view(replay.dealt, seat), replay.setup);
      return { name, ...card, fate: side, won: false };
    });
  });
</script>

<Sheet title={t.abandonedGame} {onclose}>
  {#if cast.length > 0}<Cast
      title={t.noWinner}
      verdict={null}
      cause={t.abandonedCause}
      heading={t.whoWasWho}
      {cast}
    />{/if}
  {#if game}<GameProvider {game}><AfterPlay play={abandoned} /></GameProvider>{:else}<Pending {module} />{/if}
</Sheet>
