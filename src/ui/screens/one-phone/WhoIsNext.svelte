<!-- The buttons with which people take a shared phone. It suggests who is next, from public facts alone. -->
<script lang="ts">
  import Check from 'lucide-static/icons/check.svg?icon';
  import type { PhaseView } from '../../../room/view/types';
  import { isolated } from '../../locales/format';
  import { onePhone, sharing as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';

  const { phase }: { phase: PhaseView } = $props();
  const room = useRoom();
  const people = $derived(room.sharing?.people ?? []);
  const awaited = $derived(people.filter(({ seat }) => seat !== null && phase.turn.awaited.includes(seat)));
  /** The first to declare can matter, so each day begins with someone else. */
  const first = $derived((phase.turn.phase.number - 1) % awaited.length);
  const next = $derived([...awaited.slice(first), ...awaited].find(({ hasHadPhone }) => !hasHadPhone));
  const isNewPhase = $derived(!people.some(({ hasHadPhone }) => hasHadPhone));
</script>

<p class="dim small centered">{next || isNewPhase ? t.whoIsIt : t.noneAwaited}</p>
<div class={['ways', { isNewPhase }]}>
  {#each people as { key, name, hasHadPhone } (key)}
    <button
      class={['button', { primary: key === next?.key }]}
      title={hasHadPhone ? t.hasHad : undefined}
      onclick={() => room.lend(key)}
    >
      {#if hasHadPhone}<Check size={18} />{/if}
      <span class="clip">{onePhone.itsMe(isolated(name))}</span>
    </button>
  {/each}
</div>

<style>
  .ways {
    position: relative;
  }
  .ways > .button {
    min-width: 40%;
    min-height: 52px;
    font-size: 1rem;
  }
  /* A phase may open under a finger that was going for Ready, and that tap must not open someone else's screen. */
  .isNewPhase::after {
    content: '';
    position: absolute;
    inset: 0;
    visibility: hidden;
    /* This animation is only a timer, so it must run with reduced motion too. */
    animation: guard 0.8s !important;
  }
  @keyframes guard {
    from {
      visibility: visible;
    }
  }
</style>
