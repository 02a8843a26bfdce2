/** The decks and the own cards that are saved on this device, each as a line of JSON. */
import * as v from 'valibot';
import { OwnCardSchema, type OwnCard } from '../../../../engine/mafia/card';
import { DeckSchema, type Deck } from '../../../../engine/mafia/deck';
import { cardFaults } from '../../../../engine/mafia/faults';
import { SavedSetups } from '../../../screens/setups/saved-setups';
import { tidy } from '../deck/tidy';
import { readAs } from './drafts';
import { LOOSE_ID } from './edit-card';
import { dealtOnly } from './edit-deck';

export const savedDecks = new SavedSetups<Deck>('decks:mafia', {
  write: (deck) => JSON.stringify(tidy(deck)),
  read: (line) => readAs(DeckSchema, line),
});

const SoundCardSchema = v.pipe(
  OwnCardSchema,
  v.check((card) => cardFaults(card).length === 0),
);

/** Every card that was invented here or taken out of a deck, to add to any other. */
export const savedCards = new SavedSetups<OwnCard>('cards:mafia', {
  write: (card) => JSON.stringify({ ...card, id: LOOSE_ID }),
  read: (line) => readAs(SoundCardSchema, line),
});

/** A deck as it goes to a room. Its cards that aren't dealt stay on this device, or in the deck if storage is full. */
export const forRoom = (deck: Deck) => dealtOnly(deck, (card) => savedCards.save(card) !== 'no-storage');
