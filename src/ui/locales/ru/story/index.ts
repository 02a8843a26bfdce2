export * from './game-file';
export * from './story';
