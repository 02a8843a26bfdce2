<!-- Who won, who was who, and how the evening stands. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PlayView } from '../../../room/view/types';
  import { tableScreen as t } from '../../locales/table-screen';
  import { useRoom } from '../../room/open-room.svelte';
  import type { Presenter } from '../game/presenter';
  import Invitation from './Invitation.svelte';
  import { shortened } from './phase-display';
  import Stage from './Stage.svelte';
  import TableScores from './TableScores.svelte';
  import Tiles from './Tiles.svelte';
  import VerdictLine from './VerdictLine.svelte';

  const { play, presenter, notices }: { play: PlayView; presenter: Presenter; notices: Snippet } = $props();
  const { names, setup, now } = $derived(play);
  const { headline, detail, seats } = $derived(presenter.ending({ names: shortened(names), setup }, now));
  const room = useRoom();
  const { standings } = $derived(room.view.scores);

  const pointsAt = (seat: number) => standings.find(({ person }) => person === play.credited[seat])?.points;
  const cast = $derived(
    seats
      .map((shown, place) => ({ ...shown, name: names[place] ?? '', place, points: pointsAt(place) }))
      .sort((a, b) => Number(b.state === 'won') - Number(a.state === 'won')),
  );
</script>

<Stage {headline} {detail} isGrand>
  <Tiles label={t.whoWasWho} people={cast} />
  <VerdictLine {play} />

  {#snippet rail()}
    {@render notices()}
    <TableScores highlights={play.highlights} />
    <Invitation caption={t.scanToJoin} />
  {/snippet}
</Stage>
