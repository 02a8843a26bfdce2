<!-- Who has come, the way in for the rest, and what they are about to play. It stays up while the cards are dealt. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { MemberView, Stage as RoomStage } from '../../../room/view/types';
  import { lobby as lobbyWords } from '../../locales/room';
  import { tableScreen as t } from '../../locales/table-screen';
  import { useRoom } from '../../room/open-room.svelte';
  import type { Presenter } from '../game/presenter';
  import Fit from './Fit.svelte';
  import Invitation from './Invitation.svelte';
  import Stage from './Stage.svelte';
  import type { Person } from './Tile.svelte';
  import Tiles from './Tiles.svelte';

  /** More rules than this are run into a paragraph. */
  const MAX_LISTED = 5;

  interface Props {
    stage: Extract<RoomStage, { kind: 'lobby' | 'dealing' }>;
    /** Undefined until it has loaded. */
    presenter: Presenter | undefined;
    notices: Snippet;
  }
  const { stage, presenter, notices }: Props = $props();
  const room = useRoom();
  const { members } = $derived(room.view);
  const players = $derived(members.filter(({ seated }) => seated).length);
  const setup = $derived(presenter?.setup(stage.terms.setup, players));

  function markOf({ key, seated }: MemberView): Person['mark'] {
    if (!seated) return 'watching';
    return stage.kind === 'dealing' && !stage.awaited.includes(key) ? 'ready' : undefined;
  }
  const people = $derived(
    members.flatMap((member, place): Person | [] =>
      member.dealer ? [] : { name: member.name, place, state: 'in', mark: markOf(member) },
    ),
  );
  const detail = $derived(
    stage.kind === 'dealing' ? lobbyWords.dealing : players > 0 ? lobbyWords.hostStarts : t.nobodyYet,
  );
</script>

<p class="unseen" role="status">{detail}</p>
<Stage headline="{lobbyWords.players} · {players}" {detail}>
  <section class="players" aria-label={lobbyWords.players}><Tiles label={lobbyWords.players} {people} /></section>
  {#if setup}
    <ul class="deck" aria-label={t.deck}>
      {#each setup.deck.filter(({ count }) => count > 0) as { name, picture, count }, i (i)}
        <li>
          <img src={picture} alt={name} />
          {#if count > 1}× {count}{/if}
        </li>
      {/each}
    </ul>
  {/if}

  {#snippet rail()}
    {@render notices()}
    <Invitation caption={t.scanToJoin} isLarge />
    {#if setup && (setup.name !== null || setup.rules.length > 0)}
      <section class="panel rules" aria-label={t.houseRules}>
        <Fit class="list">
          <h3><bdi>{setup.name ?? t.houseRules}</bdi></h3>
          <ul class={{ isRunIn: setup.rules.length > MAX_LISTED }}>
            {#each setup.rules as rule (rule)}<li>{rule}</li>
            {/each}
          </ul>
        </Fit>
      </section>
    {/if}
  {/snippet}
</Stage>

<style>
  .players {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .deck {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 10px;
    justify-content: center;
    font-size: 18px;
    font-weight: 800;
  }
  .deck li {
    display: flex;
    flex-wrap: nowrap;
    gap: 4px;
    align-items: center;
  }
  img {
    width: 46px;
    height: 46px;
    border-radius: 12px;
  }
  .rules {
    order: var(--after-people);
    font-size: 20px;
    line-height: 1.15;
  }
  :global(.scaled) .rules {
    max-height: 58%;
  }
  h3 {
    color: var(--accent);
    font-size: 1.15em;
  }
  .rules ul:not(.isRunIn) li {
    margin-top: 0.25em;
  }
  .isRunIn li {
    display: inline;
  }
  .isRunIn li:not(:last-child)::after {
    content: '\a0· ';
    color: var(--accent);
    font-weight: 900;
  }
</style>
