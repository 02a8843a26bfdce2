export * from './days';
export * from './export';
export * from './game-file';
export * from './scores';
export * from './story';
