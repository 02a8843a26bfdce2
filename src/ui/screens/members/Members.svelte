<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const characterSheet = lazy(() => import('./CharacterSheet.svelte'), 'characters');
</script>

<script lang="ts">
  import Pencil from 'lucide-static/icons/pencil.svg?icon';
  import UserMinus from 'lucide-static/icons/user-round-minus.svg?icon';
  import type { MemberView } from '../../../room/view/types';
  import { isolated } from '../../locales/format';
  import { bots as botWords, lobby as t, sharing } from '../../locales/room';
  import Avatar from './Avatar.svelte';
  import { masterOf } from './characters';
  import Lazy from '../../kit/Lazy.svelte';
  import Name from '../../kit/Name.svelte';
  import Confirm from '../../kit/Confirm.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import { pending } from '../../room/pending';
  import { isAway } from '../../room/people';
  import { isGameOn } from '../../room/game-on';
  import RenameSheet from './RenameSheet.svelte';

  const { members }: { members: MemberView[] } = $props();
  const room = useRoom();
  const leaving = $derived(pending(room.view, 'remove').flatMap(({ keys }) => keys));
  const master = $derived(masterOf(room.view));
  const me = $derived(members.find(({ isMe }) => isMe));
  const hasCharacters = $derived(room.view.format > 1 && room.view.stage.kind === 'lobby');
  let isDescribing = $state(false);
  /** The key of the member whose lines are shown in full. */
  let reading = $state<string | null>(null);
  let renaming = $state.raw<MemberView | null>(null);
  let removing = $state.raw<MemberView | null>(null);

  const hostName = $derived(room.view.members.find(({ isHost }) => isHost)?.name ?? '');
  const isSharing = (lodger: MemberView['lodger']) => lodger === 'person' && !room.mode;
  const isInGame = ({ seat }: MemberView) => seat !== null && isGameOn(room.view);
  const tags = ({ key, isMe, isOrganiser, seated, online, lodger }: MemberView) =>
    [
      isMe && t.you,
      key === master?.key ? t.masterTag : isOrganiser && t.host,
      lodger === 'bot' && botWords.bot,
      isSharing(lodger) && sharing.tag(isolated(hostName)),
      !seated && key !== master?.key && t.watching,
      !isMe && !lodger && (online ? t.online : t.offline),
    ]
      .filter(Boolean)
      .join(' · ');
</script>

<ul>
  {#each members as member (member.key)}
    <li class="row arrive">
      <Avatar
        name={member.name}
        portrait={member.character.portrait ?? ''}
        place={room.view.members.indexOf(member)}
        mark={member.lodger && !isSharing(member.lodger) ? null : isAway(room.view, member) ? 'offline' : 'online'}
      />
      <span class="grow who">
        <Name name={member.name} />
        <span class="dim tags">{tags(member)}</span>
      </span>
      {#if member.isMe && hasCharacters}
        <button class="button quiet small" aria-label={t.yourCharacter} onclick={() => (isDescribing = true)}>
          <Pencil size={16} />{t.character}
        </button>
      {:else if member.isMe || (member.lodger === 'person' && room.view.isHost && !isInGame(member))}
        <button
          class="round dim"
          aria-label={member.isMe ? t.rename : t.renameOther(member.name)}
          onclick={() => (renaming = member)}
        >
          <Pencil size={18} />
        </button>
      {/if}
      {#if room.view.isOrganiser && !member.isMe}
        <button
          class="round dim"
          aria-label={t.remove(member.name)}
          disabled={leaving.includes(member.key)}
          onclick={() => (member.lodger && !isInGame(member) ? room.host.remove(member.key) : (removing = member))}
        >
          <UserMinus size={18} />
        </button>
      {/if}
      {#if member.character.about}
        {const isOpen = $derived(reading === member.key)}
        <button class="about small" aria-expanded={isOpen} onclick={() => (reading = isOpen ? null : member.key)}>
          <span class="unseen">{t.aboutOther(isolated(member.name))}</span>
          <span class={['lines', { clip: !isOpen }]} dir="auto">{member.character.about}</span>
        </button>
      {/if}
    </li>
  {/each}
</ul>

{#if isDescribing && me}<Lazy module={characterSheet} props={{ me, onclose: () => (isDescribing = false) }} />{/if}
{#if renaming}<RenameSheet member={renaming} onclose={() => (renaming = null)} />{/if}
{#if removing}
  {const { key, name, lodger } = $derived(removing)}
  <Confirm
    title={t.removeTitle(isolated(name))}
    text={lodger ? sharing.removeHint : t.removeHint}
    action={t.removeNow}
    onconfirm={() => room.host.remove(key)}
    onclose={() => (removing = null)}
  />
{/if}

<style>
  li {
    flex-wrap: wrap;
    row-gap: 0;
    min-height: 48px;
  }
  .about {
    flex-basis: 100%;
    min-height: 44px;
    margin: 0;
    padding-left: 46px;
    color: var(--dim);
    text-align: start;
  }
  .lines {
    display: block;
    overflow: hidden;
  }
  [aria-expanded='true'] .lines {
    color: var(--text);
    white-space: pre-line;
  }
  .who {
    display: grid;
    align-content: center;
    justify-items: start;
    min-height: 44px;
    font-weight: 700;
    line-height: 1.25;
  }
  .tags {
    font-size: 0.8rem;
    font-weight: 500;
  }
  button {
    margin-right: -10px;
  }
  button:disabled {
    opacity: 0.35;
  }
</style>
