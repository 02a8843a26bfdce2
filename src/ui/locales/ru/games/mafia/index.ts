export * from './cards';
export * from './named-decks';
export * from './reasons';
export * from './rule-text';
