import type { Role, Side } from '../../engine/cabin';
import actress from '../art/cabin/actress.svg';
import athlete from '../art/cabin/athlete.svg';
import baddie from '../art/cabin/baddie.svg';
import blonde from '../art/cabin/blonde.svg';
import classmate from '../art/cabin/classmate.svg';
import day from '../art/cabin/day.svg';
import engineer from '../art/cabin/engineer.svg';
import exorcist from '../art/cabin/exorcist.svg';
import headman from '../art/cabin/headman.svg';
import morning from '../art/cabin/morning.svg';
import night from '../art/cabin/night.svg';
import paranoid from '../art/cabin/paranoid.svg';
import photographer from '../art/cabin/photographer.svg';
import psychologist from '../art/cabin/psychologist.svg';
import scrounger from '../art/cabin/scrounger.svg';
import survivalist from '../art/cabin/survivalist.svg';

export { default as BACK } from '../art/cabin/back.svg';
export { default as BUS } from '../art/cabin/bus.svg';
export { default as POLTERGEIST } from '../art/cabin/poltergeist.svg';
export const BADDIE = baddie;
export const SCENES = { night, morning, day };

export const PORTRAITS: Record<Role, string> = {
  headman,
  psychologist,
  survivalist,
  blonde,
  athlete,
  scrounger,
  engineer,
  actress,
  paranoid,
  photographer,
  exorcist,
  classmate,
};

export const portraitOf = (role: Role, side: Side | null) =>
  role === 'classmate' && side === 'baddies' ? baddie : PORTRAITS[role];
