/** A graduate's day: keep your word, stop a baddie, find one out, or look after someone. */
import type { Action } from '../../engine/core';
import { above } from '../ballot';
import { add } from '../seats';
import { standInFor } from './chores';
import { aim, othersOf, PROVEN, untargeted, worthOf, type Mind } from './mind';
import { crewOf, jobOf } from './plans';
import { idleSuspects, roleAction } from './roles';

export function keepWord(mind: Mind): Action | null {
  const job = jobOf(mind.plans, mind.seat);
  return job && untargeted(mind, job);
}

function standIn(mind: Mind): Action | null {
  const job = standInFor(mind);
  return job && { do: job };
}

/** Silence would bring a random action, which may well be a guard that stops the work. So there is always something. */
export function passTheDay(mind: Mind): Action | null {
  const { suspicion, dice } = mind;
  const others = othersOf(mind);
  // Without some chance, every guard would pick the same character.
  const worthGuarding = worthOf(mind);
  for (let seat = 0; seat < worthGuarding.length; seat++) add(worthGuarding, seat, dice.roll(5) / 2);
  return (
    roleAction(mind, 'protect', others) ??
    aim(mind, 'follow', suspicion, idleSuspects(mind, 1)) ??
    roleAction(mind, 'lastResort', others) ??
    aim(mind, 'guard', worthGuarding, others) ??
    aim(mind, 'follow', suspicion, others)
  );
}

export function graduateAction(mind: Mind): Action | null {
  const proven = above(mind.suspicion, PROVEN);
  return (
    keepWord(mind) ??
    roleAction(mind, 'strike', proven) ??
    standIn(mind) ??
    roleAction(mind, 'investigate', ~proven & ~crewOf(mind.plans)) ??
    passTheDay(mind)
  );
}
