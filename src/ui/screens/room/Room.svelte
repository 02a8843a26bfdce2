<!-- Opens a room, and says why when it can't. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { isKnown } from '../../../client/platforms/page-rooms';
  import { roomId, type Link } from '../../../room/link';
  import { StorageError, type StorageProblem } from '../../../sync/storage/room-store';
  import { applyTheme } from '../../app/theme';
  import Crashed from '../../kit/Crashed.svelte';
  import Halt from '../../kit/Halt.svelte';
  import Loading from '../../kit/Loading.svelte';
  import { common } from '../../locales/home';
  import { room as t } from '../../locales/room';
  import type { RoomHandle } from '../../room/open-room.svelte';
  import { openAsMember } from '../../room/opening';
  import { useCatalog } from '../game/catalog';
  import RecentRooms from '../saved-rooms/RecentRooms.svelte';
  import Stages from './Stages.svelte';
  import { callStandby, markDealing, standBy } from './standby';

  const props: { invitation: Link } = $props();
  const invitation = untrack(() => props.invitation);
  const catalog = useCatalog();

  let room = $state.raw<RoomHandle | null>(null);
  let problem = $state<StorageProblem | null>(null);
  let hasCrashed = $state(false);
  let isElsewhere = $state(false);
  let wasDealer = $state(false);
  let isGone = false;
  /** It is true from the start, since this tab displaces another before it knows what it is in the room. */
  const mayDeal = $derived(room ? room.view.dealing !== null : !problem && !hasCrashed && !isElsewhere);

  function halt(cause: StorageProblem) {
    if (room) wasDealer = room.view.dealing !== null;
    void room?.close();
    room = null;
    problem = cause;
  }

  async function open(isSaved: boolean) {
    problem = null;
    try {
      isElsewhere = invitation.local === true && !(await isKnown(invitation));
      if (isElsewhere) return;
      const opened = await openAsMember(invitation, {
        isSaved,
        loadRules: catalog.loadRules,
        onClaimed(game) {
          // The game's screens and typeface then load while the cache does.
          if (game) applyTheme(catalog.manifest(game).id);
          void catalog.module(game).prefetch();
        },
        onDisplaced: () => halt('displaced'),
      });
      if (isGone || problem) await opened.close();
      else room = opened;
    } catch (error) {
      if (error instanceof StorageError) return halt(error.problem);
      reportError(error);
      hasCrashed = true;
    }
  }

  function passOnDealing() {
    if (room?.view.dealing) callStandby(room.id);
  }

  void open(true);
  $effect(() => {
    if (mayDeal) return markDealing(roomId(invitation.host));
  });
  $effect(() => {
    if (problem === 'displaced' && wasDealer) return standBy(roomId(invitation.host), () => void open(true));
  });
  onDestroy(() => {
    isGone = true;
    passOnDealing();
    void room?.close();
  });
</script>

<svelte:window onpagehide={passOnDealing} />

{#if hasCrashed}
  <Crashed />
{:else if isElsewhere}
  <Halt calm title={t.localRoom} text={t.localRoomHint} />
{:else if problem === 'displaced'}
  <Halt title={t.displaced} text={wasDealer ? t.standbyHint : t.displacedHint}>
    <button class="button primary" onclick={() => open(true)}>{wasDealer ? t.dealHere : t.playHere}</button>
  </Halt>
{:else if problem}
  <Halt title={t.storage[problem]} text={t.storageHint[problem]}>
    <button class="button primary" onclick={() => open(true)}>{common.retry}</button>
    <button class="button" onclick={() => open(false)}>{t.playUnsaved}</button>
    <p class="dim small">{t.unsavedHint}</p>
    <RecentRooms title={t.otherRooms} except={roomId(invitation.host)} />
  </Halt>
{:else if room}
  <Stages {room} />
{:else}
  <Loading />
{/if}
