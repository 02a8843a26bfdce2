export * from './balance';
export * from './book';
export * from './reasons';
export * from './screens';
export * from './verbs';
