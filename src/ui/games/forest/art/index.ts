import type { ActionName, Role } from '../../../../engine/forest/names';
import type { Ink } from '../../../screens/game/story';
import beaver from './beaver.svg';
import day from './day.svg';
import fox from './fox.svg';
import hare from './hare.svg';
import mole from './mole.svg';
import night from './night.svg';
import wolf from './wolf.svg';

export { default as BACK } from './back.svg';
export const PORTRAITS: Record<Role, string> = { wolf, fox, beaver, mole, hare };
/** The colour of each action's arrows on the story's map. */
export const ACTION_INKS: Record<ActionName, Ink> = {
  eat: 'bad',
  rob: 'accent',
  restore: 'good',
  dig: 'text',
  suspect: 'dim',
};
export const SCENES = { night, day };
