export * from './cards';
export * from './lobby';
export * from './named-decks';
export * from './reasons';
export * from './rule-text';
