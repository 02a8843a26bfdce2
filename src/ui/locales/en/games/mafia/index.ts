export * from './book';
export * from './cards';
export * from './intro';
export * from './lobby';
export * from './named-decks';
export * from './reasons';
export * from './rule-text';
