export * from './common';
export * from './home';
export * as titles from '../games/titles';
