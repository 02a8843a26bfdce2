import type { Role, Side } from '../../../../engine/cabin';
import actress from './actress.svg';
import athlete from './athlete.svg';
import baddie from './baddie.svg';
import blonde from './blonde.svg';
import classmate from './classmate.svg';
import day from './day.svg';
import engineer from './engineer.svg';
import exorcist from './exorcist.svg';
import headman from './headman.svg';
import morning from './morning.svg';
import night from './night.svg';
import paranoid from './paranoid.svg';
import photographer from './photographer.svg';
import psychologist from './psychologist.svg';
import scrounger from './scrounger.svg';
import survivalist from './survivalist.svg';

export { default as BACK } from './back.svg';
export { default as BUS } from './bus.svg';
export { default as POLTERGEIST } from './poltergeist.svg';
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
