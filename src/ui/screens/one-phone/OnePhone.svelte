<!-- A game on one phone. Only between "I am…" and "Hide" does the page hold anybody's secrets. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { PlayView } from '../../../room/view/types';
  import Lazy from '../../kit/Lazy.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import { useGame } from '../game/catalog';
  import type { PlayProps } from '../game/screens';
  import Cover from './Cover.svelte';
  import BetweenTurns from './BetweenTurns.svelte';
  import { provideEndTurn } from '../play/end-turn';
  import { predictSheet } from '../scores/lazy';
  import { Turns } from './turns.svelte';

  const { play, terms }: PlayProps = $props();
  const room = useRoom();
  const { screens } = useGame();
  const turns = new Turns(room.id, () => `${play.id}/${play.now.index}`);

  const { queue, rounds } = $derived(turns.progress);
  const { turn, index } = $derived(play.now);
  const people = $derived(room.view.members.filter(({ lodger }) => lodger === 'person'));
  /** Who gets the phone. Only public facts decide, so a player who is secretly dead gets it like anyone else. */
  const seats = $derived(
    // Last words are said aloud.
    turn.phase.kind === 'last-words'
      ? []
      : people.flatMap(({ seat }) => (seat !== null && [...turn.awaited, ...turn.speakers].includes(seat) ? seat : [])),
  );
  const next = $derived(queue[0]);
  /** The phase that the last turn is closing. */
  let closing = $state<number | null>(null);

  /**
   * Hides the ballots until all have had the phone, since one cast for another seat would show who controls that seat.
   */
  function unvoted(shown: PlayView): PlayView {
    const now = { ...shown.now, ballots: [] };
    return { ...shown, now, phases: shown.phases.with(-1, now) };
  }

  $effect(() => {
    if (rounds > 1 || (rounds === 1 && next === undefined)) room.showBallots(index);
  });

  async function close() {
    closing = index;
    if (!(await room.host.endPhase(index))) closing = null;
  }

  function endTurn() {
    room.lend(null);
    turns.passOn();
    // If nobody may talk in this phase, it ends as soon as the phone has gone round.
    if (turns.progress.queue.length === 0 && turn.speakers.length === 0) void close();
  }
  provideEndTurn(endTurn);
  onDestroy(() => room.lend(null));
</script>

<svelte:document onvisibilitychange={() => room.lend(null)} />

{#if turn.winner}
  <screens.Play {play} {terms} />
{:else if next === undefined && play.now.isDead}
  <Lazy module={predictSheet} props={{ play, onclose: () => room.lend(null) }} />
{:else if next === undefined}
  <div inert={closing === index}>
    {#key index}
      <BetweenTurns
        play={rounds === 0 ? unvoted(play) : play}
        {terms}
        {seats}
        hasGoneRound={rounds > 0}
        onround={(some) => turns.begin(some)}
        onclose={close}
      />
    {/key}
  </div>
{:else if play.seat === next}
  <screens.Play play={rounds === 1 ? unvoted(play) : play} {terms} />
{:else}
  {#key next}
    <Cover
      title={screens.titleOf(play.now)}
      picture={screens.sceneOf(play.now)}
      name={play.names[next] ?? ''}
      seat={next}
      left={queue.length - 1}
      onopen={() => room.lend(people.find(({ seat }) => seat === next)?.key ?? null)}
      onskip={endTurn}
      oncancel={() => turns.cancel()}
    />
  {/key}
{/if}
