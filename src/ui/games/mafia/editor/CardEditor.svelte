<!-- Invents or changes one card under its live preview. Every change is kept as a draft, and only Save tells the room. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { CARD_LIMITS, GOALS, TEAMS, type OwnCard } from '../../../../engine/mafia/card';
  import { cardFaults } from '../../../../engine/mafia/faults';
  import { PLAYERS } from '../../../../engine/mafia/named-decks';
  import { same } from '../../../../room/wire/same';
  import Confirm from '../../../kit/Confirm.svelte';
  import Sheet from '../../../kit/Sheet.svelte';
  import { isolated } from '../../../locales/format';
  import { useRoom } from '../../../room/open-room.svelte';
  import CardFace from '../cards/CardFace.svelte';
  import { cardName, teamName } from '../cards/wording';
  import { faultText } from '../deck/refusal';
  import Abilities from './Abilities.svelte';
  import Chips from './Chips.svelte';
  import { unfinishedCards, type Source } from './drafts';
  import { BLANK_CARD, copyOf, finished, isSameCard, isTaken, withFields, withTeam } from './edit-card';
  import { sizeOf } from './edit-deck';
  import { followChanges } from './follow-changes';
  import PortraitPicker from './PortraitPicker.svelte';
  import { TableDeck, type Lobby } from './table-deck';
  import TextField from './TextField.svelte';
  import Traits from './Traits.svelte';
  import { cardEditor as t } from './words';

  const props: { lobby: Lobby; source: Source; onclose: () => void } = $props();
  const { source, onclose } = untrack(() => props);
  const room = useRoom();
  const table = new TableDeck(room, () => props.lobby);
  const drafts = unfinishedCards(room.id);

  const original = source.kind === 'change' ? source.card : undefined;
  const taken = table.names.filter((name) => name !== original?.name);
  const start = source.kind === 'copy' ? copyOf(source.card, cardName(source.card), taken) : (original ?? BLANK_CARD);
  const isMine = ({ source: other }: { source: Source }) =>
    other.kind === source.kind && (other.kind === 'new' || ('card' in source && isSameCard(other.card, source.card)));

  const isTall = new MediaQuery('min-height: 760px');
  let card = $state.raw(drafts.items.find(isMine)?.card ?? start);
  let hasTried = $state(false);
  let isSaving = $state(false);
  let hasFailed = $state(false);
  let asked = $state<'discard' | 'delete' | null>(null);
  let previewHeight = $state(0);
  let fields: HTMLElement;

  const result = $derived(finished(card));
  const nameProblem = $derived.by(() => {
    if (!result.name) return hasTried ? t.noName : null;
    return isTaken(result.name, taken) ? t.nameTaken : null;
  });
  const faults = $derived(new Set(cardFaults(card).map(({ cause }) => faultText(cause))));

  function keep(draft: OwnCard) {
    const others = drafts.items.filter((one) => !isMine(one));
    drafts.items = same(draft, start) ? others : [{ source, card: draft }, ...others];
  }

  const set = (changed: OwnCard) => keep((card = changed));
  const change = (changed: Partial<OwnCard>) => set(withFields(card, changed));

  function leave() {
    keep(start);
    onclose();
  }

  async function save() {
    hasTried = true;
    if (nameProblem) return fields.querySelector('input')?.focus();
    if (isSaving || faults.size > 0) return;
    isSaving = true;
    hasFailed = !(await table.saveCard(result, original));
    isSaving = false;
    if (!hasFailed) leave();
  }
</script>

<Sheet title={t.titles[source.kind]} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long card scrolls, by keyboard too) -->
  <section
    class="preview"
    aria-label={t.preview}
    tabindex="0"
    bind:offsetHeight={previewHeight}
    {@attach followChanges}
  >
    <CardFace compact={!isTall.current} card={{ ...result, name: result.name || t.nameless }} />
  </section>

  <div class="stack fields" style:--preview="{previewHeight}px" bind:this={fields}>
    <TextField
      label={t.name}
      value={card.name}
      max={CARD_LIMITS.nameLength}
      placeholder={t.nameExample}
      problem={nameProblem}
      oninput={(name) => change({ name })}
    />
    <PortraitPicker chosen={card.portrait} onchoose={(portrait) => change({ portrait })} />
    <Chips
      label={t.team}
      options={TEAMS}
      nameOf={teamName}
      chosen={[card.team]}
      onchoose={(team) => set(withTeam(card, team))}
    />
    {#if card.team === 'alone'}
      <Chips
        label={t.goal}
        options={GOALS}
        nameOf={(goal) => t.goals[goal]}
        chosen={[card.goal]}
        onchoose={(goal) => change({ goal })}
      />
    {/if}
    <Abilities {card} onchange={set} />
    <Traits {card} onchange={change} />
    <TextField
      label={t.text}
      value={card.text ?? ''}
      max={CARD_LIMITS.textLength}
      rows={2}
      placeholder={t.textHint}
      oninput={(text) => change({ text })}
    />
    {#if !original && sizeOf(table.deck) >= PLAYERS.max}<p class="dim small">{t.deckIsFull(PLAYERS.max)}</p>{/if}
    <div class="ways">
      {#if !same(card, start)}<button class="button quiet" onclick={() => (asked = 'discard')}>{t.discard}</button>{/if}
      {#if original}<button class="button quiet danger" onclick={() => (asked = 'delete')}>{t.delete}</button>{/if}
    </div>
  </div>

  <div class="stack foot">
    {#each faults as fault (fault)}<p class="bad small" role="alert">{fault}</p>{/each}
    {#if hasFailed}<p class="bad small" role="alert">{t.notSaved}</p>{/if}
    <button class="button primary" disabled={faults.size > 0} onclick={save}>{original ? t.save : t.add}</button>
  </div>
</Sheet>

{#if asked === 'discard'}
  <Confirm
    title={t.discardAsk}
    text={t.discardHint}
    action={t.discard}
    onconfirm={leave}
    onclose={() => (asked = null)}
  />
{:else if asked === 'delete' && original}
  <Confirm
    title={t.deleteAsk(isolated(original.name))}
    text={t.deleteHint}
    action={t.delete}
    onconfirm={() => table.deleteCard(original).then(leave)}
    onclose={() => (asked = null)}
  />
{/if}

<style>
  .preview,
  .foot {
    z-index: 1;
    margin-inline: calc(-1 * var(--gutter));
    padding: 8px var(--gutter);
    background: var(--surface);
  }
  .preview {
    margin-top: -14px;
    outline-offset: -2px;
  }
  .foot {
    --gap: 6px;
    margin-block: -14px -12px;
  }
  /* With a keyboard up there is no room to pin anything. */
  @media (height >= 480px) {
    /* One height, so that the controls don't move under the finger as the rules grow. */
    .preview {
      position: sticky;
      top: 0;
      height: clamp(150px, 30dvh, 280px);
      overflow-y: auto;
      box-shadow: 0 8px 10px -6px #000a;
    }
    .preview > :global(*) {
      min-height: 100%;
      align-content: start;
    }
    .fields :global(*) {
      scroll-margin-block: calc(var(--preview) + 32px) 84px;
    }
  }
  @media (height >= 640px) {
    .foot {
      position: sticky;
      bottom: 0;
    }
  }
</style>
