import * as v from 'valibot';
import { TIES, type Seat } from '../core';
import type { Staging } from '../core/scenario';
import { abilitiesOf, SUSPECT } from './card';
import { SHIPPED_CARDS } from './cards';
import { cardsIn, DeckSchema, FIRST_NIGHTS } from './deck';
import { openingState } from './state';
import type { Mafia } from './types';

export const staging: Staging<Mafia> = {
  actions: [...new Set(SHIPPED_CARDS.flatMap(abilitiesOf).map(({ id }) => id)), SUSPECT],
  ownActions: ({ players }) => players.flatMap(({ card }) => abilitiesOf(card)).map(({ id }) => id),
  answers: [],
  tableFields: ['deck'],
  rigFields: {},
  optionalPhases: ['last-words'],

  open(table) {
    // The seats say who holds what, so a deck only supplies cards.
    const known = cardsIn({ deck: v.parse(DeckSchema, table.deck() ?? { roles: {} }) });
    const ids = known.map(({ id }) => id);
    const cards = table.roles.flatMap((role) => known[ids.indexOf(role.oneOf(ids, 'role'))] ?? []);
    const { firstNight, tie, secretBallot, revealRoles, lastWords } = table
      .field('options')
      .fields(['firstNight', 'tie', 'secretBallot', 'revealRoles', 'lastWords'], 'option');
    return openingState(cards, {
      firstNight: firstNight.given ? firstNight.oneOf(FIRST_NIGHTS, 'first night') : 'meet',
      tie: tie.given ? tie.oneOf(TIES, 'rule for a tie') : 'nobody',
      secretBallot: secretBallot.boolean(false),
      revealRoles: revealRoles.boolean(false),
      lastWords: lastWords.boolean(false),
    });
  },

  alive: ({ players }) => players.flatMap(({ gone }, seat) => (gone ? [] : seat)),

  report({ players }, _, names, { houseRules }) {
    const shown = players.flatMap(({ gone, role }, seat) =>
      gone === 'exiled' || (gone && houseRules.revealRoles) ? [[names[seat], role]] : [],
    );
    return { revealed: Object.fromEntries(shown) as object };
  },

  named(notice, names) {
    const named = (seats: Seat[]) => seats.map((seat) => names[seat]);
    if (notice.type === 'tracked') return { ...notice, visited: named(notice.visited) };
    return notice.type === 'watched' ? { ...notice, visitors: named(notice.visitors) } : notice;
  },
};
