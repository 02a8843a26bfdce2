import { draw } from '../../core';
import { tellFinding } from '../day-scene';
import { inmates } from '../state';
import type { Card } from './card';

export const psychologist = {
  day: {
    listen: {
      step: 'findings',
      target: 'drawn',
      pool: inmates,
      goes: 'home',
      resolve(act, day) {
        const { seat, role, deeds } = act.target;
        const side = day.state.season.factShowsSide ? act.target.side : null;
        const fact = draw(day.dice, [{ role, side }, ...deeds]);
        if (fact) tellFinding(day, act, { type: 'fact', who: seat, ...fact });
      },
    },
  },
  night: {
    scare: {
      target: 'other',
      resolve({ target }, { state: { today } }) {
        today.scared = [...today.scared, target.seat];
      },
    },
  },
} satisfies Card;
