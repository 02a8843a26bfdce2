import type { Store } from '../names';
import type { Card, NightRule } from './card';

const ward = (place: Store): NightRule => ({
  target: 'none',
  nature: 'aid',
  post: place,
  resolve(_, { state: { today } }) {
    today.warded = [...today.warded, place];
  },
});

export const exorcist = {
  traits: { immuneToPoltergeist: true },
  day: {
    dreamcatcher: {
      step: 'charms',
      target: 'other',
      goes: 'home',
      nature: 'aid',
      resolve({ target }) {
        target.dreamcatcher = true;
      },
    },
  },
  night: { runes: ward('garage'), amulet: ward('bus') },
} satisfies Card;
