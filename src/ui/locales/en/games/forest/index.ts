export * from './balance';
export * from './book';
export * from './screens';
export * from './verbs';
