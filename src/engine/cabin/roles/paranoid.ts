import { draw } from '../../core';
import { actOf, tellFinding } from '../day-scene';
import { seatOf, tell } from '../scene';
import { shownAlive, type Character } from '../state';
import type { Card } from './card';

export const paranoid = {
  day: {
    probe: {
      step: 'findings',
      target: 'other',
      goes: 'home',
      resolve(act, day) {
        const intent = actOf(day, act.target)?.intent;
        tellFinding(day, act, { type: 'intent', do: intent?.do ?? null, on: seatOf(intent?.target ?? null) });
      },
    },
  },
  night: {
    overhear: {
      target: 'none',
      repeatable: true,
      unavailable: (state) => (state.phase.number < 2 ? 'too-early' : null),
      resolve({ actor }, night) {
        const { characters, phase } = night.state;
        const yesterday = ({ deeds }: Character) => deeds.find(({ day }) => day === phase.number - 1);
        const others = characters.filter((other) => other !== actor);
        const doers = others.filter(yesterday);
        const heard = draw(night.dice, doers.length > 0 ? doers : others.filter(shownAlive));
        if (heard) tell(night, actor, { type: 'overheard', who: heard.seat, do: yesterday(heard)?.do ?? null });
      },
    },
  },
} satisfies Card;
