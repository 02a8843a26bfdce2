import { titles } from '../../locales/home';
import type { GameManifest } from '../../screens/game/manifest';
import scene from './art/night.svg';
import mascot from './art/poltergeist.svg';
import './theme.css';

export const cabin: GameManifest<'cabin'> = {
  id: 'cabin',
  get words() {
    return titles.cabin;
  },
  scene,
  mascot,
  rules: () => import('../../../engine/cabin').then(({ versions }) => versions),
  screens: () => import('./screens').then(({ screens }) => screens),
};
