export * from './named-decks';
export * from './reasons';
