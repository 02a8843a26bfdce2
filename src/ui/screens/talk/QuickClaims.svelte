<!-- Lets a person make the claims that bots make and understand. -->
<script lang="ts">
  import Speech from 'lucide-static/icons/speech.svg?icon';
  import type { Claim, Seat } from '../../../engine/core';
  import type { PlayView } from '../../../room/view/types';
  import Sheet from '../../kit/Sheet.svelte';
  import { bots as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { useGame } from '../game/catalog';
  import { formatClaim } from './claims';

  const { play, speaker }: { play: PlayView; speaker: Seat } = $props();
  const room = useRoom();
  const game = useGame();
  type Kind = keyof typeof t.kinds;
  let kind = $state<Kind | null>(null);

  const options = $derived.by((): Record<Kind, Claim[]> => {
    const { roles, sides, plans } = game.screens.claimable;
    const others = play.now.turn.speakers.filter((seat) => seat !== speaker);
    return {
      suspect: others.map((seat) => ({ kind: 'suspect', seat })),
      trust: others.map((seat) => ({ kind: 'trust', seat })),
      role: roles.map((role) => ({ kind: 'role', role })),
      checked: others.flatMap((seat) => sides.map((side) => ({ kind: 'checked' as const, seat, side }))),
      plan: plans.map((plan) => ({ kind: 'plan', do: plan })),
    };
  });
  const kinds = $derived((Object.keys(options) as Kind[]).filter((one) => options[one].length > 0));

  function say(claim: Claim) {
    kind = null;
    void room.player.claim(speaker, claim);
  }
</script>

<div class="kinds" role="group" aria-label={t.quickLine}>
  <Speech size={18} />
  {#each kinds as one (one)}<button class="small" onclick={() => (kind = one)}>{t.kinds[one]}</button>{/each}
</div>

{#if kind}
  <Sheet title={t.kinds[kind]} onclose={() => (kind = null)}>
    <p class="dim small">{t.quickLineHint}</p>
    <div class="lines">
      {#each options[kind] as claim, i (i)}
        <button class="button small" onclick={() => say(claim)}>{formatClaim(game, play.names, claim)}</button>
      {/each}
    </div>
  </Sheet>
{/if}

<style>
  .kinds {
    display: flex;
    flex: none;
    gap: 6px;
    align-items: center;
    margin: -4px calc(-1 * var(--gutter));
    padding: 4px var(--gutter);
    overflow-x: auto;
    color: var(--dim);
    scrollbar-width: none;
  }
  .kinds button {
    flex: none;
    min-height: 40px;
    padding-inline: 12px;
    border: 1px solid var(--line);
    border-radius: 20px;
    color: var(--text);
    font-weight: 700;
  }
  .lines {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
  .lines button {
    padding-inline: 8px;
    overflow-wrap: anywhere;
  }
</style>
