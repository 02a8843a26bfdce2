import { titles } from '../../locales/home';
import type { GameManifest } from '../../screens/game/manifest';
import scene from './art/night.svg';
import mascot from './art/mafioso.svg';
import './theme.css';

export const mafia: GameManifest<'mafia'> = {
  id: 'mafia',
  get words() {
    return titles.mafia;
  },
  scene,
  mascot,
  rules: () => import('../../../engine/mafia').then(({ versions }) => versions),
  screens: () => import('./screens').then(({ screens }) => screens),
};
