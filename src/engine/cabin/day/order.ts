import { lockUpTheDistrusted } from '../closet';
import type { Day } from '../day-scene';
import { killThePoisoned, springTraps } from '../effects/traps';
import { checkEnding } from '../ending';
import type { ActionStep } from '../names';
import { actionsOf, commitActions, rememberVisits, setOut, tellActors } from './acts';
import { confuseTheScared, fillSilence, takeDeclarations } from './intents';
import { haunt, wearOutDreamcatchers } from './poltergeist';

/** A step is a function, or the name under which cards put their actions. */
type Step = ActionStep | ((day: Day) => void);

/** The day, step by step, numbered as in the rules. */
const STEPS = [
  /*  1 */ [takeDeclarations, fillSilence, confuseTheScared],
  /*  2 */ [haunt, wearOutDreamcatchers, commitActions],
  /*  3 */ ['poison'],
  /*  4 */ ['lure'],
  /*  5 */ ['snap', setOut, tellActors],
  /*  6 */ ['guards', 'traps'],
  /*  7 */ ['follow'],
  /*  8 */ ['wrecking'],
  /*  9 */ ['work'],
  /* 10 */ ['findings', 'charms'],
  /* 11 */ [springTraps, rememberVisits],
  /* 12 */ [killThePoisoned],
  /* 13 */ ['clone', lockUpTheDistrusted, checkEnding],
] as const;

type LeftOut = Exclude<ActionStep, (typeof STEPS)[number][number]>;

/** A step that is missing above would never run, so it is a type error here. */
const IN_ORDER: [LeftOut] extends [never] ? Step[] : { missingFromSteps: LeftOut } = STEPS.flat();

const RUNNABLE = IN_ORDER.map((step) => (typeof step === 'string' ? actionsOf(step) : step));

export function resolveDay(day: Day): void {
  for (const step of RUNNABLE) {
    // A destroyed bus ends the game at once.
    if (!day.state.ending) step(day);
  }
}
