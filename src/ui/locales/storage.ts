// Where languages are kept. The build, the page and the service worker all go by this file.

/** The build puts each language's files in a folder of this one, named by its code. */
export const LOCALES_FOLDER = 'assets/locales';

/** The language that a built file belongs to, if any. */
export const languageOfFile = (path: string) => path.split(`${LOCALES_FOLDER}/`)[1]?.split('/')[0];

/** The element of the built page that lists each language's files, as JSON. */
export const FILE_LIST_ID = 'language-files';

/**
 * The name of the cache that holds a language for the app at this address. The page creates it when the language is
 * chosen, and the service worker fills it. Its existence is how the worker, which can't read localStorage, knows.
 */
export const languageCache = (scope: string, code: string) => `nightwood-language-${code}-${scope}`;

/** The message that asks a service worker to fill those caches now. */
export const KEEP_LANGUAGES = { type: 'KEEP_LANGUAGES' };
