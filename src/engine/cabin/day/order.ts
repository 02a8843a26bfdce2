import { lockUpTheDistrusted } from '../effects/closet';
import { killThePoisoned, springTraps } from '../effects/traps';
import { checkEnding } from '../ending';
import { actions, commitActions, rememberVisits, setOut, tellActors } from './acts';
import type { Day } from './day';
import { confuseTheScared, fillSilence, takeDeclarations } from './intents';
import { haunt } from './poltergeist';

/** The day, step by step, numbered as in the rules. */
const STEPS: ((day: Day) => void)[][] = [
  /*  1 */ [takeDeclarations, fillSilence, confuseTheScared],
  /*  2 */ [haunt, commitActions],
  /*  3 */ [actions('poison')],
  /*  4 */ [actions('lure')],
  /*  5 */ [actions('snap'), setOut, tellActors],
  /*  6 */ [actions('guard', 'guard-bus', 'guard-garage', 'rescue'), actions('trap', 'mass-trap')],
  /*  7 */ [actions('follow')],
  /*  8 */ [actions('sabotage', 'steal')],
  /*  9 */ [actions('scavenge', 'install')],
  /* 10 */ [actions('check', 'listen', 'rummage', 'probe', 'watch-room', 'watch-bus', 'watch-garage', 'dreamcatcher')],
  /* 11 */ [springTraps, rememberVisits],
  /* 12 */ [killThePoisoned],
  /* 13 */ [actions('clone'), lockUpTheDistrusted, checkEnding],
];

const IN_ORDER = STEPS.flat();

export function resolveDay(day: Day): void {
  for (const step of IN_ORDER) {
    // A destroyed bus ends the game at once.
    if (!day.state.ending) step(day);
  }
}
