export * from './export';
export * from './game-file';
export * from './story';
