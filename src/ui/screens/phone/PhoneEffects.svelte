<!--
  What an open room asks of the phone: to stay awake, to keep its storage, and to notify the player of a new phase.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { phone as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { markShowing, notify, clearNotification, notifications } from './notifications.svelte';
  import { persistence } from './persistence.svelte';
  import { keepAwake } from '../../kit/wake-lock';
  import { phaseTitle } from '../game/phase-title';
  import { remindersOf } from './reminder-state.svelte';

  const room = useRoom();
  const reminders = remindersOf(room);
  const stage = $derived(room.view.stage);
  const play = $derived(stage.kind === 'play' ? stage.play : null);
  const isRunning = $derived(stage.kind === 'dealing' || play?.now.turn.winner === null);
  const isLive = $derived(isRunning && 'terms' in stage && stage.terms.pace.kind === 'live');
  // Nobody is let in, and no cards are dealt, while the host's phone sleeps.
  const isAdmitting = $derived(room.view.isHost && !room.mode && (stage.kind === 'lobby' || stage.kind === 'dealing'));
  const staysAwake = $derived(isLive || isAdmitting);
  const hasPlace = $derived(room.isSaved && room.view.standing === 'member');
  const phaseId = $derived(play && `${play.id}/${play.now.index}`);
  let announced = untrack(() => phaseId);

  function announce() {
    if (!play || !document.hidden || reminders.isPushed) return;
    const { winner, phase } = play.now.turn;
    notify(room.id, 'Nightwood', winner === null ? t.newPhase(phaseTitle(phase)) : t.gameOver);
  }

  function noteReturn() {
    if (document.hidden) return;
    notifications.refresh();
    clearNotification(room.id);
  }

  $effect(() => (staysAwake ? keepAwake() : undefined));
  $effect(() => (hasPlace ? persistence.ask() : undefined));
  $effect(() => untrack(noteReturn));
  $effect(() => markShowing(room.id));
  $effect(() => {
    if (phaseId !== announced) untrack(announce);
    announced = phaseId;
  });
</script>

<svelte:document onvisibilitychange={noteReturn} />
