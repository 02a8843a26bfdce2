<script lang="ts">
  import { lobby as t, talk as talkWords } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import Channel from './Channel.svelte';
  import { Reading } from './reading.svelte';
  import { castOfRoom } from './sections';

  const room = useRoom();
  // Its draft and its read mark are the game's chat's too, since the talk after a game goes on in the next lobby.
  const talk = new Reading(() => ({
    room: room.id,
    name: 'chat',
    scope: 'lobby',
    sections: [{ lines: room.view.chat, cast: castOfRoom(room.view) }],
  }));
  let card: HTMLElement;
  let isInView = $state(true);
  $effect(() => {
    const observer = new IntersectionObserver((entries) => (isInView = entries.at(-1)?.isIntersecting ?? true), {
      // The lobby's footer covers this much.
      rootMargin: '0px 0px -160px',
    });
    observer.observe(card);
    return () => observer.disconnect();
  });

  const send = (text: string, reply?: string) => room.player.chat(text, reply);
</script>

<!-- The chat is at the foot of a long page, and has no tab to carry a mark. -->
{#if talk.isAddressed && !isInView}
  <button class="small arrive" onclick={() => card.scrollIntoView({ block: 'center' })}>
    @ {t.chat}<span class="unseen">: {talkWords.addressed}</span>
  </button>
{/if}
<section class="card" bind:this={card}>
  <Channel
    {talk}
    label={t.chat}
    empty={t.noChat}
    searchable
    writing={room.view.standing === 'knocking' ? undefined : { name: 'chat', label: t.say, send }}
  >
    {#snippet header()}<h2>{t.chat}</h2>{/snippet}
  </Channel>
</section>

<style>
  section {
    --log-limit: max(260px, 45dvh);
  }
  button {
    position: fixed;
    z-index: 1;
    right: max(var(--gutter), 50% - var(--column) / 2);
    bottom: calc(88px + env(safe-area-inset-bottom));
    height: 44px;
    padding-inline: 16px;
    border-radius: 22px;
    background: var(--accent);
    box-shadow: 0 2px 12px #000a;
    color: var(--on-accent);
    font-weight: 800;
  }
</style>
