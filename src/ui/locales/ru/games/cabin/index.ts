export * from './actions';
export * from './balance';
export * from './book';
export * from './events';
export * from './findings';
export * from './moves';
export * from './roles';
export * from './screens';
