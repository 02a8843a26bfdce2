<!-- Sets how many of each card are dealt, above a forecast that follows each tap. -->
<script lang="ts">
  import Sparkles from 'lucide-static/icons/sparkles.svg?icon';
  import { mafia } from '../../../../engine/mafia';
  import type { Card } from '../../../../engine/mafia/card';
  import { PLAYERS } from '../../../../engine/mafia/named-decks';
  import Sheet from '../../../kit/Sheet.svelte';
  import { useRoom } from '../../../room/open-room.svelte';
  import Balance from '../../../screens/balance/Balance.svelte';
  import Commands from '../../../screens/organiser/Commands.svelte';
  import { forecast, setupProblem } from '../forecast';
  import { lobby as lobbyWords } from '../words';
  import DeckCards from './DeckCards.svelte';
  import { countIn, withCount } from './edit-deck';
  import NumberField from './NumberField.svelte';
  import { TableDeck, type Lobby } from './table-deck';
  import { deckEditor as t } from './words';

  interface Props {
    lobby: Lobby;
    onread: (card: Card) => unknown;
    oninvent: () => unknown;
    /** Shows the deck for another size of table, such as the one that is expected. */
    onresize: (players: number) => unknown;
    onclose: () => void;
  }
  const { lobby, onread, oninvent, onresize, onclose }: Props = $props();
  const table = new TableDeck(useRoom(), () => lobby);

  const step = (card: Card, by: number) => table.change((deck) => withCount(deck, card, countIn(deck, card) + by));
</script>

<Sheet title={lobbyWords.deck} {onclose}>
  <NumberField label={t.players} value={lobby.table} min={PLAYERS.min} max={PLAYERS.max} onset={onresize} />
  <button class="button" onclick={oninvent}><Sparkles size={18} />{lobbyWords.invent}</button>
  <div class="stack cards">
    <DeckCards deck={table.deck} ownCards={table.ownCards} players={lobby.table} onstep={step} {onread} />
  </div>
  <button class="button primary" onclick={onclose}>{t.done}</button>
  <div class="stack foot">
    <Commands />
    <Balance
      isBrief
      id={mafia.id}
      game={mafia}
      screens={{ forecast, setupProblem }}
      setup={table.setup}
      players={lobby.table}
    />
  </div>
</Sheet>

<style>
  .cards :global(button) {
    scroll-margin-bottom: 160px;
  }
  .foot {
    --gap: 8px;
    margin: 0 calc(-1 * var(--gutter)) calc(-1 * max(20px, env(safe-area-inset-bottom)));
    padding: 8px var(--gutter) max(10px, env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
    background: var(--night);
  }
  @media (height >= 480px) {
    .foot {
      position: sticky;
      bottom: 0;
    }
  }
</style>
