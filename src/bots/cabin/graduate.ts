/** A graduate's day: keep your word, stop a baddie, find one out, or look after someone. */
import type { Action } from '../../engine/core';
import { above } from '../ballot';
import { add } from '../seats';
import { standInFor } from './chores';
import { aim, just, othersOf, worthOf, type Mind } from './mind';
import { crewOf, jobOf } from './plans';
import { PROVEN } from './reading';

export function keepWord(mind: Mind): Action | null {
  const job = jobOf(mind.plans, mind.seat);
  return job && just(mind, job);
}

function strike(mind: Mind): Action | null {
  const { suspicion, plans } = mind;
  return (
    aim(mind, 'snap', suspicion, above(suspicion, PROVEN)) ??
    aim(mind, 'lure', suspicion, above(suspicion, 1) & ~crewOf(plans))
  );
}

function standIn(mind: Mind): Action | null {
  const job = standInFor(mind);
  return job && { do: job };
}

function investigate(mind: Mind): Action | null {
  const { suspicion, plans, yesterday, now } = mind;
  const unknown = ~above(suspicion, PROVEN) & ~crewOf(plans);
  return (
    (yesterday?.sabotaged ? just(mind, 'watch-bus') : null) ??
    aim(mind, 'probe', suspicion, unknown) ??
    aim(mind, 'check', suspicion, unknown) ??
    just(mind, 'listen') ??
    (now.board.day > 1 ? just(mind, 'rummage') : null) ??
    (now.board.garage > 0 ? just(mind, 'watch-garage') : null) ??
    aim(mind, 'lure', suspicion, above(suspicion, -0.1) & ~crewOf(plans))
  );
}

/** Silence would bring a random action, which may well be a guard that stops the work. So there is always something. */
export function passTheDay(mind: Mind): Action | null {
  const { suspicion, plans } = mind;
  const others = othersOf(mind);
  const suspects = above(suspicion, 1) & ~crewOf(plans);
  const worth = worthOf(mind);
  // Guards who all went by the same reasoning would all stand at one door.
  const someone = worth.slice();
  for (let seat = 0; seat < someone.length; seat++) add(someone, seat, mind.dice.roll(5) / 2);
  return (
    aim(mind, 'watch-room', worth, others) ??
    aim(mind, 'rescue', worth, others) ??
    aim(mind, 'follow', suspicion, suspects) ??
    // Each face taken off the poltergeist's die makes it likelier to break a part, which suits only a baddie.
    (mind.gang === 0 ? null : aim(mind, 'dreamcatcher', worth, others)) ??
    aim(mind, 'guard', someone, others) ??
    aim(mind, 'follow', suspicion, others)
  );
}

export const graduateAction = (mind: Mind): Action | null =>
  keepWord(mind) ?? strike(mind) ?? standIn(mind) ?? investigate(mind) ?? passTheDay(mind);
