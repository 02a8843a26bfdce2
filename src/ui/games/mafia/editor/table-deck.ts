import type { OwnCard } from '../../../../engine/mafia/card';
import { SHIPPED_CARDS } from '../../../../engine/mafia/cards';
import type { Deck, Setup } from '../../../../engine/mafia/deck';
import { same } from '../../../../room/wire/same';
import type { RoomHandle } from '../../../room/open-room.svelte';
import { pending } from '../../../room/pending';
import { cardName } from '../cards/wording';
import { decksSetAside } from './drafts';
import { isSameCard } from './edit-card';
import { dealtOnly, editable, withCard, withoutCard, type AnyDeck } from './edit-deck';
import { forRoom, savedCards, savedDecks } from './saved';

const MAX_SET_ASIDE = 5;

/** What the lobby gives each of the editor's sheets. */
export interface Lobby {
  setup: Setup;
  /** The size of table that the deck is shown for. */
  table: number;
  onchange: ((change: (setup: Setup) => Setup) => unknown) | undefined;
}

/** The lobby's deck, as its organiser edits it. Each change signs and sends the whole setup. */
export class TableDeck {
  constructor(
    private readonly room: RoomHandle,
    private readonly lobby: () => Lobby,
  ) {}

  /** With the changes that a dealer has yet to answer. One that it refuses is undone here too. */
  get setup(): Setup {
    const terms = pending(this.room.view, 'configure').at(-1)?.terms;
    return terms?.game === 'mafia' ? (terms.setup as Setup) : this.lobby().setup;
  }

  get deck(): Deck {
    return editable(this.setup.deck, this.lobby().table);
  }

  /** The deck's own cards and those on this device, by name, so that none moves when it is added or taken out. */
  get ownCards(): OwnCard[] {
    const cards = [...(this.deck.cards ?? []), ...savedCards.all()];
    return cards
      .filter((card, at) => cards.findIndex((other) => isSameCard(card, other)) === at)
      .sort((a, b) => a.name.localeCompare(b.name));
  }

  /** Of every card that the deck could have. */
  get names(): string[] {
    return [...SHIPPED_CARDS, ...this.ownCards].map(cardName);
  }

  /** Tells whether the room took the change. A dealer may still refuse it. */
  async change(edit: (deck: Deck) => Deck): Promise<boolean> {
    const { table, onchange } = this.lobby();
    const answer = await onchange?.((now) => {
      const before = editable(now.deck, table);
      const deck = forRoom(edit(before));
      // A named deck that is left as it was goes on following the table.
      return same(deck, before) ? now : { ...now, deck };
    });
    return answer === true;
  }

  /** An own deck that isn't saved is set aside, so that choosing another loses nothing. */
  async replace(chosen: AnyDeck): Promise<void> {
    const deck = typeof chosen === 'string' ? chosen : forRoom(chosen);
    const aside = decksSetAside(this.room.id);
    await this.lobby().onchange?.((now) => {
      const isKept = (old: Deck) =>
        same(old, deck) || [...savedDecks.all(), ...aside.items].some((kept) => same(dealtOnly(kept), old));
      if (typeof now.deck !== 'string' && !isKept(now.deck)) {
        aside.items = [now.deck, ...aside.items].slice(0, MAX_SET_ASIDE);
      }
      return { ...now, deck };
    });
  }

  /** The card is stored before it is sent, so a refusal can't lose it. Tells whether it is now kept anywhere. */
  async saveCard(card: OwnCard, original?: OwnCard): Promise<boolean> {
    const isStored = savedCards.replace(original ?? card, card);
    let isDealt = false;
    const isSent = await this.change((before) => {
      const deck = withCard(before, card, original);
      isDealt = !!deck.cards?.some((one) => isSameCard(one, card));
      return deck;
    });
    return isStored || (isSent && isDealt);
  }

  async deleteCard(card: OwnCard): Promise<void> {
    savedCards.delete(card);
    await this.change((deck) => withoutCard(deck, card));
  }
}
