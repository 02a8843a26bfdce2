<script lang="ts">
  import Name from '../../kit/Name.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import Avatar from './Avatar.svelte';
  import { characterNamed } from './characters';

  const { name, place }: { name: string; place: number } = $props();
  const room = useRoom();
  const character = $derived(characterNamed(room.view, name));
</script>

<li class={['row', { told: character?.about }]}>
  <Avatar {name} {place} size={character?.portrait || character?.about ? 64 : 36} />
  <div class="grow">
    <strong><Name {name} /></strong>
    {#if character?.about}<p class="small" dir="auto">{character.about}</p>{/if}
  </div>
</li>

<style>
  li {
    --row-gap: 12px;
    display: grid;
    grid-template-columns: 64px 1fr;
    justify-items: center;
  }
  .told {
    align-items: start;
  }
  div {
    width: 100%;
    /* Keeps stacked accents from spilling into other rows. */
    overflow: clip;
  }
  p {
    white-space: pre-line;
  }
</style>
