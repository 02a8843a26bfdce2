<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Seat } from '../../engine/core';
  import { LIMITS } from '../../room/limits';
  import type { PlayView } from '../../room/view/types';
  import { tellClaim, tellLine } from '../company/claims';
  import QuickLine from '../company/QuickLine.svelte';
  import Composer from '../room/Composer.svelte';
  import Lines from '../room/Lines.svelte';
  import Log from '../room/Log.svelte';
  import { useRoom } from '../room/open-room.svelte';
  import { useShowing } from '../screens';
  import { scrollback } from './scrollback';
  import { t } from './words';

  interface Props {
    play: PlayView;
    speaker: Seat | null;
    silence: string;
    tools?: Snippet | undefined;
    draft: string;
  }
  let { play, speaker, silence, tools, draft = $bindable() }: Props = $props();
  const room = useRoom();
  const showing = useShowing();

  const { turn, voices } = $derived(play.now);
  const origin = untrack(() => play.now.index);
  const inPlay = $derived(scrollback(play.phases, origin));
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
      <h2 class="eyebrow centered">{showing.screens.titleOf(phase)}</h2>
      <Lines lines={phase.chat.slice(skipped).map((line) => tellLine(showing, play, line))} names={play.names} />
    {/each}
    {#if afterwards.length > 0}
      <h2 class="eyebrow centered">{t.afterTheGame}</h2>
      <Lines
        lines={afterwards.slice(Math.max(0, from - inPlay.end))}
        names={room.view.members.map(({ name }) => name)}
      />
    {:else if spoken.length === 0}
      <p class="dim centered empty">{t.noChat}</p>
    {/if}
    {#if play.unheard.length > 0 && !turn.winner}
      <p class="dim small unheard">
        {t.unheard}
        {#each play.unheard as { text, claim }, i (i)}<q>
            <bdi>{claim ? tellClaim(showing, play.names, claim) : text}</bdi>
          </q>{/each}
      </p>
    {/if}
  {/snippet}
</Log>
{#if !turn.winner}{@render tools?.()}{/if}
{#if !turn.winner && maySpeak && speaker !== null}<QuickLine {play} {speaker} />{/if}
{#if room.view.standing === 'member'}
  <Composer label={t.say} most={LIMITS.chatLength} {closed} onsend={send} bind:draft />
{/if}

<style>
  h2,
  .unheard {
    margin-top: 16px;
  }
  .empty {
    margin-top: 12dvh;
  }
  /* It stays above the first line drawn, so the reader's place can't be kept by it. */
  h2 {
    overflow-anchor: none;
  }
  q {
    display: block;
    color: var(--text);
  }
</style>
