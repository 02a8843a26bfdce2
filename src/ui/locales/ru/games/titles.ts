export { title as cabin } from './cabin/title';
export { title as forest } from './forest/title';
export { title as mafia } from './mafia/title';
