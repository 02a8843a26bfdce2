// An ESLint rule: only a game's own folders, and the lists that register it, may name that game.
import { readdirSync } from 'node:fs';

const GAMES = readdirSync(new URL('../../src/engine', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'core')
  .map(({ name }) => name);

const OWN_FOLDER = new RegExp(`/src/(?:engine|bots|ui/games|ui/locales/[^/]+/games)/(${GAMES.join('|')})/`);
const LIST = /\/src\/(engine\/games|bots\/index|ui\/games\/index|ui\/locales\/[^/]+\/(index|games\/titles))\.ts$/;

/**
 * A game's id as a word of its own, or as a part of a camelCase or CONSTANT name.
 * @param {string} id
 */
const asWord = (id) => `(?<![a-z])${id}|${id.charAt(0).toUpperCase()}${id.slice(1)}|(?<![A-Z])${id.toUpperCase()}`;

/** @type {import('eslint').Rule.RuleModule} */
export const namesNoGame = {
  meta: { messages: { named: '"{{name}}" names a game. Let the game’s own folder supply this instead.' } },
  create(context) {
    const { sourceCode } = context;
    const path = context.filename.replaceAll('\\', '/');
    const others = GAMES.filter((id) => id !== OWN_FOLDER.exec(path)?.[1]);
    // One game's id may be an ordinary word in another, so in a game's folder only imports count.
    const pattern = OWN_FOLDER.test(path)
      ? `(?<=['"]\\.[\\w./-]*/)(?:${others.join('|')})(?=[/'"])`
      : `(?:${others.map(asWord).join('|')})(?![a-z])`;

    return {
      Program() {
        if (LIST.test(path) || others.length === 0) return;
        const comments = sourceCode.getAllComments().map(({ range = [0, 0] }) => range);
        for (const { index, 0: name } of sourceCode.text.matchAll(new RegExp(pattern, 'g'))) {
          if (comments.some(([start, end]) => start <= index && index < end)) continue;
          context.report({ loc: sourceCode.getLocFromIndex(index), messageId: 'named', data: { name } });
        }
      },
    };
  },
};
