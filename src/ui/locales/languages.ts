// One line for each language, exported under its code.
export { en } from './en';
export { ru } from './ru';
