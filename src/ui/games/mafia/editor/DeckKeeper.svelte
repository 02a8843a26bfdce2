<!-- Saves the table's deck on this device, or shares it. -->
<script lang="ts">
  import { CARD_LIMITS } from '../../../../engine/mafia/card';
  import { deckFor } from '../../../../engine/mafia/deck';
  import { draftOf } from '../../../app/draft';
  import Sheet from '../../../kit/Sheet.svelte';
  import { useRoom } from '../../../room/open-room.svelte';
  import Keep from '../../../screens/setups/Keep.svelte';
  import { withName } from './edit-deck';
  import { deckFormat as format, summaryOf } from './format';
  import { TableDeck, type Lobby } from './table-deck';
  import TextField from './TextField.svelte';
  import { deckEditor as t } from './words';

  const { lobby, onclose }: { lobby: Lobby; onclose: () => void } = $props();
  const room = useRoom();
  const table = new TableDeck(room, () => lobby);

  const inLobby = $derived(deckFor(table.setup, lobby.table));
  /** The organiser's name goes to the room once it is typed. A guest's is only for their own copy. */
  const name = $derived(draftOf(room.id, 'deck-name', inLobby.name));
  const deck = $derived(withName(inLobby, name.text));

  async function sendName() {
    const typed = name.text;
    if (deck.name !== inLobby.name) await table.change((now) => withName(now, typed));
  }

  function close() {
    void sendName();
    name.clear();
    onclose();
  }
</script>

<Sheet title={t.keep} onclose={close}>
  <p class="dim small">{summaryOf(deck)}</p>
  <TextField
    label={t.name}
    value={name.text}
    max={CARD_LIMITS.nameLength}
    placeholder={t.nameExample}
    oninput={(typed) => (name.text = typed)}
    ondone={sendName}
  />
  <Keep {format} setup={deck} site={room.link.replace(/#.*/, '')} />
</Sheet>
