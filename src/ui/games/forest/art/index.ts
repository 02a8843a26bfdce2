import type { Role } from '../../../../engine/forest/state';
import beaver from './beaver.svg';
import day from './day.svg';
import fox from './fox.svg';
import hare from './hare.svg';
import mole from './mole.svg';
import night from './night.svg';
import wolf from './wolf.svg';

export { default as BACK } from './back.svg';
export const PORTRAITS: Record<Role, string> = { wolf, fox, beaver, mole, hare };
export const SCENES = { night, day };
