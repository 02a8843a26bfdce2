import type { DeckName } from '../../../../../engine/mafia/named-decks';

/** `suits` is a line on whom the deck is for. */
export const namedDecks: Record<DeckName, { name: string; suits: string }> = {
  party: {
    name: 'Party',
    suits: 'For any company: the Mafia that everyone remembers, with a Detective and a Doctor from six players up.',
  },
  plain: { name: 'First game', suits: 'For beginners: Citizens, the Mafia and a Detective. Explained in a minute.' },
  classic: { name: 'Russian classic', suits: 'For exactly ten who play as the clubs do: a Don against a Detective.' },
  noir: { name: 'Noir', suits: 'For those who like to reason: plenty of clues, and some of them planted.' },
  carnival: {
    name: 'Carnival',
    suits: 'For old hands who want a laugh: mixed-up nights, and a Jester after your vote.',
  },
  shootout: { name: 'Shootout', suits: 'For the impatient: the Mafia, a Maniac and a Vigilante are all out at night.' },
};
