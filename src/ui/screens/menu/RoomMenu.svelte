<!-- The room's menu. -->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const dealerMenu = lazy(() => import('../organiser/DealerMenu.svelte'), 'dealer');
</script>

<script lang="ts">
  import LogOut from 'lucide-static/icons/log-out.svg?icon';
  import Pencil from 'lucide-static/icons/pencil.svg?icon';
  import UserMinus from 'lucide-static/icons/user-round-minus.svg?icon';
  import { common } from '../../locales/home';
  import { lobby as lobbyWords, room as t } from '../../locales/room';
  import ConnectionPanel from '../connection/ConnectionPanel.svelte';
  import TransferMenu from '../transfer/TransferMenu.svelte';
  import LanguageButton from '../../kit/LanguageButton.svelte';
  import Lazy from '../../kit/Lazy.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import Members from '../members/Members.svelte';
  import RemoveSheet from '../members/RemoveSheet.svelte';
  import RenameSheet from '../members/RenameSheet.svelte';
  import PhoneMenu from '../phone/PhoneMenu.svelte';
  import RecoveryMenu from '../recovery/RecoveryMenu.svelte';
  import NarratorMenu from '../narrator/NarratorMenu.svelte';
  import Invite from '../members/Invite.svelte';
  import PastGamesMenu from '../past-games/PastGamesMenu.svelte';
  import LeaveSheet from '../members/LeaveSheet.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import JoinCall from '../call/JoinCall.svelte';
  import Sharers from '../members/Sharers.svelte';
  import TipsSwitch from '../welcome/TipsSwitch.svelte';
  import Commands from '../organiser/Commands.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const room = useRoom();

  const { stage, members, left, isOrganiser, dealer, call } = $derived(room.view);
  const me = $derived(members.find(({ isMe }) => isMe));
  const isGameOn = $derived(stage.kind === 'play' && !stage.play.now.turn.winner);
  const watchers = $derived(stage.kind === 'play' ? members.filter((member) => !member.seated && !member.dealer) : []);
  /** A friend has the host's phone. The rest of the menu would act in the host's name. */
  const isLent = $derived(Boolean(room.sharing?.holder?.lodger));
  let sheet = $state<'remove' | 'rename' | 'leave' | null>(null);
  const closeSheet = () => (sheet = null);
</script>

<Sheet title={t.menu} {onclose}>
  <Commands />
  <div class="row"><span class="grow">{common.language}</span><LanguageButton /></div>
  {#if call}<JoinCall link={call} look="button" />{/if}
  {#if me && !isLent && (!isGameOn || !room.mode)}<div class="ways">
      {#if me && !isGameOn}
        <button class="button" onclick={() => (sheet = 'rename')}><Pencil size={18} />{lobbyWords.rename}</button>
      {/if}
      {#if me && !room.mode}
        <button class="button danger" onclick={() => (sheet = 'leave')}><LogOut size={18} />{t.leave}</button>
      {/if}
    </div>{/if}
  <PastGamesMenu />
  {#if room.mode || isLent}
    <TipsSwitch />
    <NarratorMenu />
  {:else}
    <h3 class="eyebrow">{t.invite}</h3>
    <Invite />
    <Sharers />
    {#if watchers.length > 0}
      <h3 class="eyebrow">{t.watchers}</h3>
      <Members members={watchers} />
    {/if}
    {#if isOrganiser && (left.length > 0 || members.some(({ isMe, isHost, lodger }) => !isMe && !isHost && !lodger))}
      <button class="button" onclick={() => (sheet = 'remove')}><UserMinus size={18} />{t.removeSome}</button>
    {/if}
    <TipsSwitch />
    <NarratorMenu />
    <PhoneMenu />
    {#if isOrganiser || dealer}<Lazy module={dealerMenu} props={{ ondone: onclose }} />{/if}
    <ConnectionPanel />
    <TransferMenu />
    <RecoveryMenu ondone={onclose} />
  {/if}
  {#if sheet === 'remove'}
    <RemoveSheet onclose={closeSheet} />
  {:else if sheet === 'rename' && me}
    <RenameSheet member={me} onclose={closeSheet} />
  {:else if sheet === 'leave'}
    <LeaveSheet onclose={closeSheet} />
  {/if}
</Sheet>
