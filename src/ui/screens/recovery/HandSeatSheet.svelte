<script lang="ts">
  import { untrack } from 'svelte';
  import type { PlayView } from '../../../room/view/types';
  import { common } from '../../locales/home';
  import { bots as botWords, recovery as t } from '../../locales/room';
  import { botNames } from '../members/bot-names';
  import Sheet from '../../kit/Sheet.svelte';
  import { useRoom } from '../../room/open-room.svelte';

  interface Props {
    play: PlayView;
    /** Chosen already, where it is clear which seat is meant. */
    seat?: number | null;
    /** Whether to choose a new holder too: a watcher who is online, or else a bot. */
    suggests?: boolean;
    onclose: () => void;
    ondone: () => void;
  }
  let { play, seat = null, suggests = false, onclose, ondone }: Props = $props();
  const room = useRoom();
  const present = $derived(
    room.view.members.filter(({ key, seated, dealer }) => !seated && !dealer && key !== play.master?.key),
  );
  const watchers = $derived([
    ...room.view.waiting.map(({ key, name }) => ({ key, name: t.whoWaits(name) })),
    ...present,
  ]);
  const A_BOT = 'bot';
  /** Whoever has held a seat knows its secrets, and can't have another. */
  const hasPlayed = (name: string) => play.names.includes(name) || play.handovers.some(({ to }) => to === name);
  const suggested = () =>
    present.find(({ name, online, lodger }) => online && !lodger && !hasPlayed(name))?.key ?? A_BOT;
  let key = $state(untrack(() => (suggests ? suggested() : null)));
  let isHanding = false;

  async function hand(event: SubmitEvent) {
    event.preventDefault();
    if (seat === null || key === null || isHanding) return;
    isHanding = true;
    const [name = ''] = botNames(1, room.view);
    if (await (key === A_BOT ? room.host.handSeatToBot(seat, name) : room.host.handSeat(seat, key))) ondone();
    else isHanding = false;
  }
</script>

<Sheet title={t.handSeat} {onclose}>
  <p class="dim">{t.handSeatHint}</p>
  {#if watchers.length === 0}<p>{t.nobodyWatches}</p>{/if}
  <form class="stack" onsubmit={hand}>
    <label>
      <span class="dim small">{t.seat}</span>
      <select class="field" bind:value={seat}>
        <option value={null} disabled>{common.choose}</option>
        {#each play.names as name, i (i)}<option value={i}>{name}</option>{/each}
      </select>
    </label>
    <label>
      <span class="dim small">{t.newHolder}</span>
      <select class="field" bind:value={key}>
        <option value={null} disabled>{common.choose}</option>
        {#each watchers as member (member.key)}<option value={member.key}>{member.name}</option>{/each}
        <option value={A_BOT}>{botWords.aBot}</option>
      </select>
    </label>
    <button class="button primary" disabled={seat === null || key === null}>{t.handSeatNow}</button>
  </form>
</Sheet>
