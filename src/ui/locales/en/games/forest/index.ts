export * from './balance';
export * from './book';
export * from './intro';
export * from './reasons';
export * from './house-rules';
export * from './screens';
export * from './verbs';
