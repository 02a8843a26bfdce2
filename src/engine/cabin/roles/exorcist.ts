import type { Store } from '../names';
import type { Card, NightRule } from './card';

const ward = (place: Store): NightRule => ({
  target: 'none',
  resolve(_, { state: { today } }) {
    today.warded = [...today.warded, place];
  },
});

export const exorcist = {
  traits: { immuneToPoltergeist: true },
  day: {
    dreamcatcher: {
      target: 'other',
      goes: 'home',
      resolve({ target }) {
        target.dreamcatcher = true;
      },
    },
  },
  night: { runes: ward('garage'), amulet: ward('bus') },
} satisfies Card;
