<!--
  The form for a prediction. It offers every player whose role is not public, since leaving out those whom this player
  knows would show a neighbour who they are. Changes are sent together, so that one note among the decoys carries them.
-->
<script lang="ts">
  import type { Seat } from '../../../engine/core';
  import type { Choices } from '../../../engine/core/scoring';
  import { findGame } from '../../../room/device/device';
  import { GUESS_POINTS } from '../../../room/scores/points';
  import type { PlayView } from '../../../room/view/types';
  import { LIMITS } from '../../../room/wire/limits';
  import { same } from '../../../room/wire/same';
  import type { Prediction } from '../../../room/wire/scores';
  import { cleanLine } from '../../../room/wire/text';
  import { draftOf } from '../../app/draft';
  import Name from '../../kit/Name.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { scores as t } from '../../locales/story';
  import { useRoom } from '../../room/open-room.svelte';
  import { useGame } from '../game/catalog';
  import GameWords from './GameWords.svelte';
  import { NO_PREDICTION, readDraft, withRole } from './prediction';

  const { play, onclose }: { play: PlayView; onclose: () => void } = $props();
  const room = useRoom();
  const game = useGame();

  const scoring = $derived.by(() => {
    const { stage } = room.view;
    return stage.kind === 'play' ? findGame(game.versions, stage.terms)?.scoring : undefined;
  });
  const { winners, roles, seats }: Choices = $derived(
    scoring?.choices(play.now.board, play.setup) ?? { winners: [], roles: [], seats: [] },
  );
  function ownNameOf(id: string): string | undefined {
    const name = scoring?.ownName?.(play.setup, id);
    return name && cleanLine(name);
  }

  const draft = $derived(draftOf(room.id, `prediction/${play.id}/${play.seat}`));
  const saved = $derived(play.prediction?.value ?? NO_PREDICTION);
  const prediction = $derived(readDraft(draft.text) ?? saved);
  const edit = (next: Prediction) => (draft.text = JSON.stringify(next));

  let picked = $state('');
  const role = $derived(roles.includes(picked) ? picked : (roles[0] ?? null));
  const guessedAs = (seat: Seat) => prediction.roles.find((one) => one.seat === seat)?.role;
  /** One who was named stays on show once their role is public, so that the guess can be kept or taken back. */
  const shown = $derived(
    [...play.names.keys()].filter((seat) => seat !== play.seat && (seats.includes(seat) || guessedAs(seat))),
  );
  let isFull = $state(false);
  let isSending = $state(false);

  function guess(seat: Seat) {
    const next = withRole(prediction, seat, seats.includes(seat) ? role : null);
    isFull = !next;
    if (next) edit(next);
  }

  async function save() {
    isSending = true;
    const sent = draft;
    const isDone = await room.player.predict(prediction);
    isSending = false;
    if (!isDone) return;
    sent.clear();
    onclose();
  }
</script>

<Sheet title={t.predict} {onclose}>
  <GameWords game={game.manifest.id}>
    {#snippet children(words)}
      <h3>{t.whoWins}</h3>
      <div class="chips" role="group" aria-label={t.whoWins}>
        {#each winners as winner (winner)}
          {const isChosen = $derived(prediction.winner === winner)}
          <button
            class="grow clip"
            aria-pressed={isChosen}
            onclick={() => edit({ ...prediction, winner: isChosen ? null : winner })}
          >
            <bdi>{words.side(winner, ownNameOf(winner))}</bdi>
          </button>
        {/each}
      </div>

      <div>
        <h3>{t.whoIsWho}</h3>
        <p class="dim small">{t.pickRoles(LIMITS.predictedRoles)}</p>
      </div>
      <div class="chips roles" role="group" aria-label={t.role}>
        {#each roles as one (one)}
          <button class="small clip" aria-pressed={one === role} onclick={() => (picked = one)}>
            <bdi>{words.role(one, ownNameOf(one))}</bdi>
          </button>
        {/each}
      </div>
      <div class="seats" role="group" aria-label={t.whoIsWho}>
        {#each shown as seat (seat)}
          {const guessed = $derived(guessedAs(seat))}
          <button aria-pressed={guessed !== undefined} onclick={() => guess(seat)}>
            <Name name={play.names[seat] ?? ''} />
            {#if guessed}<span class="guessed">
                <Name name={words.role(guessed, ownNameOf(guessed)) ?? '?'} />
              </span>{/if}
          </button>
        {/each}
      </div>
      <p class="dim small">{t.fairness(GUESS_POINTS.early, GUESS_POINTS.right)}</p>
    {/snippet}
  </GameWords>
  <div class="foot stack">
    {#if isFull}<p class="bad small" role="alert">{t.full}</p>{/if}
    {#if !play.now.deadMayTalk}<p class="small" role="status">{t.closed}</p>{/if}
    <button
      class="button primary"
      disabled={isSending || !play.now.deadMayTalk || same(prediction, saved)}
      onclick={save}
    >
      {t.save}
    </button>
  </div>
</Sheet>

<style>
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(92px, 1fr));
    gap: 6px;
  }
  [aria-pressed] {
    flex-basis: auto;
    max-width: 100%;
    min-height: 44px;
    padding: 4px 10px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--night);
    font-weight: 700;
    overflow-wrap: normal;
  }
  .seats button {
    min-height: 54px;
    padding-inline: 4px;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 18%, var(--night));
  }
  .roles button {
    border-radius: 22px;
  }
  .roles [aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
  .guessed {
    display: block;
    color: var(--accent);
    font-size: 0.8rem;
  }
  .foot {
    --gap: 8px;
    position: sticky;
    bottom: 0;
    margin-bottom: -12px;
    padding-block: 8px 12px;
    background: var(--surface);
  }
</style>
