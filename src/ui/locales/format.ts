import { language, type Language } from './language';

export { isolated } from './isolated';

// Made on first use, since making any of Intl's objects is slow.
const lists: Partial<Record<Language, Intl.ListFormat>> = {};

export const listOf = (items: readonly string[]) =>
  items.length < 2 ? items.join('') : (lists[language.current] ??= new Intl.ListFormat(language.current)).format(items);

/** The language in use, with the browser's region if it has one for it, so that hours read as the player expects. */
export const locale = () =>
  navigator.languages.find((tag) => tag.split('-')[0] === language.current) ?? language.current;
