// No runes here: commands run by Node speak through this file too.
import { createSubscriber } from 'svelte/reactivity';
import { recall, remember } from './preferences';

export const LANGUAGES = ['en', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

function firstKnown(tags: readonly (string | null)[]): Language {
  const known = tags.flatMap((tag) => LANGUAGES.filter((code) => code === tag?.toLowerCase().split('-')[0]));
  return known[0] ?? 'en';
}

const browserLanguages = () => (typeof document === 'undefined' ? [] : [recall('language'), ...navigator.languages]);

let chosen = firstKnown(browserLanguages());
let tellReaders: (() => void) | undefined;
const subscribe = createSubscriber((update) => {
  tellReaders = update;
});

export const language = {
  get current() {
    subscribe();
    return chosen;
  },
  set current(next: Language) {
    chosen = next;
    remember('language', next);
    tellReaders?.();
  },
};

/** The words of one part of the app. Reading them in a component follows the language as it changes. */
export function wording<T extends object>(all: { en: T; ru: NoInfer<T> }): T {
  return new Proxy(all.en, { get: (_, key) => all[language.current][key as keyof T] });
}

// Making any of Intl's objects is slow, and the first is slowest.
let russianPlural: Intl.PluralRules | undefined;
const lists: Partial<Record<Language, Intl.ListFormat>> = {};

/** A count with the Russian noun that suits it: 1 игрок, 2 игрока, 5 игроков. */
export function countRu(count: number, one: string, few: string, many: string): string {
  const form = (russianPlural ??= new Intl.PluralRules('ru')).select(count);
  return `${count} ${form === 'one' ? one : form === 'few' ? few : many}`;
}

export const countEn = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

export const listOf = (items: readonly string[]) =>
  items.length < 2 ? items.join('') : (lists[language.current] ??= new Intl.ListFormat(language.current)).format(items);

/** A name for use inside a sentence: written right to left, it can't reorder the words around it. */
export const isolated = (name: string) => String.fromCharCode(0x2068) + name + String.fromCharCode(0x2069);

/** The language in use, with the browser's region if it has one for it, so that hours read as the player expects. */
export const locale = () =>
  navigator.languages.find((tag) => tag.split('-')[0] === language.current) ?? language.current;
