<!-- The decks that the organiser can choose: those set aside, those that ship, the saved ones, a link or a file. -->
<script lang="ts">
  import Check from 'lucide-static/icons/check.svg?icon';
  import { CARD_LIMITS } from '../../../../engine/mafia/card';
  import { DECK_NAMES } from '../../../../engine/mafia/named-decks';
  import { same } from '../../../../room/wire/same';
  import SavedRow from '../../../kit/SavedRow.svelte';
  import Sheet from '../../../kit/Sheet.svelte';
  import { useRoom } from '../../../room/open-room.svelte';
  import Open from '../../../screens/setups/Open.svelte';
  import Saved from '../../../screens/setups/Saved.svelte';
  import { deckName, sizesOf } from '../deck-summary';
  import { namedDecks } from '../words';
  import { decksSetAside } from './drafts';
  import type { AnyDeck } from './edit-deck';
  import { deckFormat as format, summaryOf } from './format';
  import { TableDeck, type Lobby } from './table-deck';
  import { deckEditor as t } from './words';

  const { lobby, onclose }: { lobby: Lobby; onclose: () => void } = $props();
  const room = useRoom();
  const table = new TableDeck(room, () => lobby);
  const aside = $derived(decksSetAside(room.id).items.filter((deck) => !same(deck, table.setup.deck)));

  function choose(deck: AnyDeck) {
    void table.replace(deck);
    onclose();
  }
</script>

<Sheet title={t.choose} {onclose}>
  <ul class="stack" aria-label={t.named}>
    {#each DECK_NAMES as deck (deck)}
      <SavedRow
        name="{deckName(deck)} · {sizesOf(deck)}"
        summary={namedDecks[deck].suits}
        onchoose={() => choose(deck)}
      >
        <span class="mark">
          {#if deck === table.setup.deck}<Check size={20} /><span class="unseen">{t.chosen}</span>{/if}
        </span>
      </SavedRow>
    {/each}
  </ul>
  {#if aside.length > 0}
    <h3>{t.setAside}</h3>
    <ul class="stack" aria-label={t.setAside}>
      {#each aside as deck, at (at)}
        <SavedRow name={deckName(deck)} summary={summaryOf(deck)} onchoose={() => choose(deck)}>
          <span class="mark"></span>
        </SavedRow>
      {/each}
    </ul>
  {/if}
  <Saved {format} {summaryOf} maxNameLength={CARD_LIMITS.nameLength} onchoose={choose} />
  <Open {format} onopen={choose} />
</Sheet>

<style>
  ul {
    --gap: 6px;
  }
  .mark {
    position: relative;
    display: flex;
    flex: none;
    padding-right: 12px;
    color: var(--accent);
  }
</style>
