import type { en } from '../en';

export const ru: typeof en = {
  name: 'Русский',
  namespaces: {
    home: () => import('./home'),
    room: () => import('./room'),
    dealer: () => import('./dealer'),
    audit: () => import('./audit'),
    balance: () => import('./balance'),
    hours: () => import('./hours'),
    story: () => import('./story'),
    reminders: () => import('./reminders'),
    characters: () => import('./characters'),
    master: () => import('./master'),
    'table-screen': () => import('./table-screen'),
    cabin: () => import('./games/cabin'),
    'cabin/seasons': () => import('./games/cabin/seasons'),
    'cabin/story': () => import('./games/cabin/story'),
    'cabin/master': () => import('./games/cabin/master'),
    'cabin/tips': () => import('./games/cabin/tips'),
    forest: () => import('./games/forest'),
    'forest/story': () => import('./games/forest/story'),
    'forest/master': () => import('./games/forest/master'),
    'forest/tips': () => import('./games/forest/tips'),
    mafia: () => import('./games/mafia'),
    'mafia/story': () => import('./games/mafia/story'),
  },
};
