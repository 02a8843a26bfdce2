<!-- Who has come, at a glance, and the ways to bring more. The full list of seats is below the settings. -->
<script lang="ts">
  import Bot from 'lucide-static/icons/bot.svg?icon';
  import ChevronsDown from 'lucide-static/icons/chevrons-down.svg?icon';
  import UserPlus from 'lucide-static/icons/user-round-plus.svg?icon';
  import type { Snippet } from 'svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { lobby as t, room as roomWords } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import Avatar from '../members/Avatar.svelte';
  import Invite from '../members/Invite.svelte';

  interface Props {
    /** How many would be seated if the game started now. */
    players: number;
    onseats: () => void;
    children: Snippet;
  }
  const { players, onseats, children }: Props = $props();
  const room = useRoom();
  const { members, isOrganiser } = $derived(room.view);
  const people = $derived(members.filter(({ dealer, lodger }) => !dealer && lodger !== 'bot'));
  const bots = $derived(members.filter(({ lodger }) => lodger === 'bot').length);
  let isInviting = $state(false);
</script>

<section class="card" aria-label={t.atTable}>
  <div class="row heading">
    <h2 class="grow">{t.atTable} <span class="dim">·&nbsp;{players}</span></h2>
    <button class="button quiet small" onclick={onseats}>{t.toSeats}<ChevronsDown size={16} /></button>
  </div>
  {#if people.length + bots > 0}
    <ul class="small">
      {#each people as member (member.key)}
        <li class={['row arrive', { dim: !member.seated }]}>
          <Avatar
            name={member.name}
            portrait={member.character.portrait ?? ''}
            place={members.indexOf(member)}
            size={26}
            mark={member.lodger || member.online ? null : 'offline'}
          />
          <bdi class="clip">{member.name}</bdi>
        </li>
      {/each}
      {#if bots > 0}<li class="row dim bots"><Bot size={18} />{t.botCount(bots)}</li>{/if}
    </ul>
  {/if}
  {@render children()}
  <!-- The organiser has the whole invitation above. -->
  {#if !room.mode && !isOrganiser}
    <button class="button" onclick={() => (isInviting = true)}><UserPlus size={18} />{roomWords.invite}</button>
  {/if}
</section>

{#if isInviting}<Sheet title={roomWords.invite} onclose={() => (isInviting = false)}><Invite /></Sheet>{/if}

<style>
  .heading button {
    flex: none;
    gap: 4px;
    margin: -10px -10px -10px 0;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  li {
    --row-gap: 6px;
    height: 32px;
    padding-inline: 3px 11px;
    border-radius: 16px;
    background: var(--raised);
    font-weight: 700;
  }
  .bots {
    padding-inline-start: 9px;
  }
</style>
