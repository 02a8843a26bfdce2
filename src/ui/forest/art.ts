import type { Role } from '../../engine/forest/state';
import beaver from '../art/forest/beaver.svg';
import day from '../art/forest/day.svg';
import fox from '../art/forest/fox.svg';
import hare from '../art/forest/hare.svg';
import mole from '../art/forest/mole.svg';
import night from '../art/forest/night.svg';
import wolf from '../art/forest/wolf.svg';

export { default as BACK } from '../art/forest/back.svg';
export const PORTRAITS: Record<Role, string> = { wolf, fox, beaver, mole, hare };
export const SCENES = { night, day };
