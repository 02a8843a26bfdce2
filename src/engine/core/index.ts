export type * from './bot';
export * from './claim';
export * from './day';
export * from './dice';
export * from './game';
export * from './menu';
export * from './move';
export * from './tally';
