<script lang="ts">
  import Avatar from '../members/Avatar.svelte';
  import { lobby as lobbyWords, table as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';

  const { isDealing }: { isDealing: boolean } = $props();
  const room = useRoom();
  const { members } = $derived(room.view);
  const players = $derived(members.filter(({ seated }) => seated));
</script>

<section class="card" aria-label={lobbyWords.players}>
  <h2>{lobbyWords.players} <span class="dim">· {players.length}</span></h2>
  <ul>
    {#each players as member (member.key)}
      <li class="row arrive">
        <Avatar name={member.name} place={members.indexOf(member)} size={44} />
        <bdi class="clip">{member.name}</bdi>
      </li>
    {/each}
  </ul>
  <p class="dim" role="status">
    {isDealing ? lobbyWords.dealing : players.length > 0 ? lobbyWords.hostStarts : t.nobodyYet}
  </p>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: 14px 10px;
    font-size: 1.1rem;
    font-weight: 700;
  }
</style>
