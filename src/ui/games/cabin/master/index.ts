import type { Cabin } from '../../../../engine/cabin';
import { characterAt, shownAlive, type State } from '../../../../engine/cabin/state';
import type { Seat } from '../../../../engine/core';
import { isolated } from '../../../locales/format';
import { wordsOf } from '../../../locales/language';
import type { Overseer } from '../../../screens/game/overseer';
import type { StoryLine } from '../../../screens/game/story';

const { master: t } = wordsOf('cabin/master');

type Name = (seat: Seat) => string;
const namesIn =
  ({ names }: { names: string[] }): Name =>
  (seat) =>
    isolated(names[seat] ?? '');

/** The mass trap and the poison that are yet to kill. */
function threats({ massTrap, characters, phase }: State, name: Name): string[] {
  const when = (due: number) => (due === phase.number ? t.today : t.onDay(due));
  const isSet = massTrap !== null && massTrap.due >= phase.number;
  return [
    ...(isSet ? [t.massTrap(name(massTrap.room), when(massTrap.due), name(massTrap.by))] : []),
    ...characters
      .filter(shownAlive)
      .flatMap(({ seat, poison }) => (poison ? t.poison(name(seat), when(poison.due), name(poison.by)) : [])),
  ];
}

/** What the night has left for the morning and the day. */
const fromTheNight = ({ today }: State, name: Name): string[] => [
  ...today.expelled.map(({ who }) => t.expelled(name(who))),
  ...today.loans.map(({ borrower, lender }) => t.loan(name(borrower), name(lender))),
  ...today.scared.map((seat) => t.scared(name(seat))),
  ...today.fortified.map(({ room }) => t.fortified(name(room))),
  ...[...new Set(today.warded)].map((place) => t.warded[place]),
];

export const overseer: Overseer<Cabin> = {
  seat(table, state, seat) {
    const { side, life, cloner, inCloset, trust, dreamcatcher } = characterAt(state, seat);
    const name = namesIn(table);
    const clone = cloner !== null && t.cloneOf(name(cloner));
    const tags = [clone, inCloset && t.inCloset, t.trust(trust), Boolean(dreamcatcher) && t.dreamcatcher];
    return {
      ink: side === 'baddies' ? 'bad' : 'good',
      isOut: life !== 'real',
      tags: life === 'dead' ? [t.dead] : tags.filter((tag) => tag !== false),
    };
  },

  pending(table, state): StoryLine[] {
    if (state.ending) return [];
    const name = namesIn(table);
    return [
      ...threats(state, name).map((text) => ({ text, turn: 'bad' as const })),
      ...fromTheNight(state, name).map((text) => ({ text })),
      { text: t.charges(state.charges['mass-trap'], state.charges.poison) },
    ];
  },
};
