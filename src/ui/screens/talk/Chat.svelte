<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Seat } from '../../../engine/core';
  import { LIMITS } from '../../../room/wire/limits';
  import type { Line, PlayView } from '../../../room/view/types';
  import { play as t } from '../../locales/room';
  import { useGame } from '../game/catalog';
  import { formatClaim, formatLine } from './claims';
  import QuickClaims from './QuickClaims.svelte';
  import { authorsOf } from './authors';
  import Composer from './Composer.svelte';
  import Lines from './Lines.svelte';
  import Log from './Log.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import { scrollback } from './scrollback';

  interface Props {
    play: PlayView;
    speaker: Seat | null;
    silence: string;
    tools?: Snippet | undefined;
  }
  const { play, speaker, silence, tools }: Props = $props();
  const room = useRoom();
  const game = useGame();

  const { turn, voices } = $derived(play.now);
  // The lobby's talk comes first, as if it were a phase.
  const origin = untrack(() => play.now.index + 1);
  const inPlay = $derived(scrollback([{ index: -1, chat: play.lobbyChat }, ...play.phases], origin));
  /** A line written for another seat looks like that seat's own, or a glance would tell who speaks for it. */
  const shown = (line: Line) =>
    formatLine(game, play, line.mine && line.by !== play.seat ? { ...line, mine: false } : line);
  const authors = $derived(authorsOf(room.view));
  const afterwards = $derived(turn.winner ? room.view.chat : []);
  const maySpeak = $derived(voices.some(({ seat }) => seat === speaker && turn.speakers.includes(seat)));
  const closed = $derived(turn.winner || maySpeak ? null : play.seat === null ? t.watchersSilent : silence);

  const send = (text: string) =>
    turn.winner || speaker === null ? room.player.chat(text) : room.player.say(speaker, text);
</script>

<Log label={t.tabs.chat} end={inPlay.end + afterwards.length} earliest={inPlay.earliest}>
  {#snippet children(from)}
    {const spoken = $derived(inPlay.from(from))}
    {#each spoken as { phase, skipped } (phase.index)}
      {#if 'turn' in phase}
        <h2 class="eyebrow centered">{game.screens.titleOf(phase)}</h2>
        <Lines lines={phase.chat.slice(skipped).map(shown)} names={play.names} />
      {:else}
        <h2 class="eyebrow centered">{t.beforeTheGame}</h2>
        <Lines lines={phase.chat.slice(skipped)} names={authors} />
      {/if}
    {/each}
    {#if afterwards.length > 0}
      <h2 class="eyebrow centered">{play.isChatMixed ? t.outsideTheGame : t.afterTheGame}</h2>
      <Lines lines={afterwards.slice(Math.max(0, from - inPlay.end))} names={authors} />
    {:else if spoken.length === 0}
      <p class="dim centered empty">{t.noChat}</p>
    {/if}
    {#if play.unheard.length > 0 && !turn.winner}
      <p class="dim small unheard">
        {t.unheard}
        {#each play.unheard as { text, claim }, i (i)}<q>
            <bdi>{claim ? formatClaim(game, play.names, claim) : text}</bdi>
          </q>{/each}
      </p>
    {/if}
  {/snippet}
</Log>
{#if !turn.winner}{@render tools?.()}{/if}
{#if !turn.winner && maySpeak && speaker !== null}<QuickClaims {play} {speaker} />{/if}
{#if room.view.standing === 'member'}
  <Composer
    name={room.mode === 'pass' ? `chat/${play.seat}` : 'chat'}
    label={t.say}
    maxLength={LIMITS.chatLength}
    {closed}
    onsend={send}
  />
{/if}

<style>
  h2,
  .unheard {
    margin-top: 16px;
  }
  .empty {
    margin-top: 12dvh;
  }
  /* It stays on top as earlier lines are added, so it must not be the scroll anchor. */
  h2 {
    overflow-anchor: none;
  }
  q {
    display: block;
    color: var(--text);
  }
</style>
