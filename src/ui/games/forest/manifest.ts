import { titles } from '../../locales/home';
import type { GameManifest } from '../../screens/game/manifest';
import scene from './art/night.svg';
import mascot from './art/wolf.svg';
import './theme.css';

export const forest: GameManifest<'forest'> = {
  id: 'forest',
  get words() {
    return titles.forest;
  },
  scene,
  mascot,
  rules: () => import('../../../engine/forest').then(({ versions }) => versions),
  screens: () => import('./screens').then(({ screens }) => screens),
};
