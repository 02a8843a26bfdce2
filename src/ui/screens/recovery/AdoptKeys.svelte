<!-- Takes in a member's keys, from a private link or a backup, and then opens the room. -->
<script lang="ts">
  import { roomToAdopt } from '../../../client/founding';
  import type { Envelope } from '../../../crypto/envelope';
  import { fragmentOf, type Invitation } from '../../../room/link';
  import { adoptRoom, StorageError } from '../../../sync/storage/room-store';
  import { common } from '../../locales/home';
  import Halt from '../../kit/Halt.svelte';
  import Loading from '../../kit/Loading.svelte';
  import { recovery as t, room as roomWords } from '../../locales/room';

  interface Props {
    invitation: Invitation;
    seed: Uint8Array;
    /** Entries from a backup, whose signatures have been checked. */
    entries?: Envelope[];
  }
  const { invitation, seed, entries = [] }: Props = $props();
  let problem = $state<'other-keys' | 'full' | 'blocked' | null>(null);

  // Replacing the address keeps the private link out of the back button's reach.
  const openRoom = () => location.replace(fragmentOf({ ...invitation, seed: undefined, pin: undefined }));

  async function adopt(replace: boolean) {
    problem = null;
    try {
      if (await adoptRoom(roomToAdopt(invitation, seed), entries, replace)) openRoom();
      else problem = 'other-keys';
    } catch (error) {
      problem = error instanceof StorageError && error.problem === 'full' ? 'full' : 'blocked';
    }
  }

  void adopt(false);
</script>

{#if problem === 'other-keys'}
  <Halt title={t.otherKeys} text={t.otherKeysHint}>
    <button class="button danger" onclick={() => adopt(true)}>{t.replace}</button>
    <button class="button" onclick={openRoom}>{t.keep}</button>
  </Halt>
{:else if problem}
  <Halt title={roomWords.storage[problem]} text={roomWords.storageHint[problem]}>
    <button class="button primary" onclick={() => adopt(false)}>{common.retry}</button>
  </Halt>
{:else}
  <Loading />
{/if}
