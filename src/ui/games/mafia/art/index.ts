import type { Portrait } from '../../../../engine/mafia/card';
import barman from './barman.svg';
import bodyguard from './bodyguard.svg';
import citizen from './citizen.svg';
import day from './day.svg';
import detective from './detective.svg';
import doctor from './doctor.svg';
import don from './don.svg';
import driver from './driver.svg';
import escort from './escort.svg';
import framer from './framer.svg';
import granny from './granny.svg';
import jailer from './jailer.svg';
import jester from './jester.svg';
import lawyer from './lawyer.svg';
import lookout from './lookout.svg';
import mafioso from './mafioso.svg';
import maniac from './maniac.svg';
import mason from './mason.svg';
import mayor from './mayor.svg';
import miller from './miller.svg';
import night from './night.svg';
import priest from './priest.svg';
import puppeteer from './puppeteer.svg';
import reporter from './reporter.svg';
import soldier from './soldier.svg';
import stranger from './stranger.svg';
import thief from './thief.svg';
import tracker from './tracker.svg';
import vigilante from './vigilante.svg';
import witch from './witch.svg';

export { default as BACK } from './back.svg';
export const SCENES = { night, day };

export const PORTRAITS: Record<Portrait, string> = {
  barman,
  bodyguard,
  citizen,
  detective,
  doctor,
  don,
  driver,
  escort,
  framer,
  granny,
  jailer,
  jester,
  lawyer,
  lookout,
  mafioso,
  maniac,
  mason,
  mayor,
  miller,
  priest,
  puppeteer,
  reporter,
  soldier,
  stranger,
  thief,
  tracker,
  vigilante,
  witch,
};
