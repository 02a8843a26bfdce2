import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { namesNoGame } from './scripts/lint/names-no-game.js';
import svelteConfig from './svelte.config.js';

const LAYERS = ['ui', 'cli', 'client', 'sync', 'room', 'bots', 'engine', 'crypto'];
const BELOW_CLIENT = LAYERS.slice(3);
const SCREENS_GET = 'Screens get a RoomHandle: a view and commands, and neither the seed nor the ledger.';
const OUTSIDE = ['Date', 'globalThis', ...Object.keys({ ...globals.browser, ...globals.node })];

/** Imports point one way: ui, cli → client → sync, room, bots → engine, crypto. */
function layer(name, allowed, { knowsGames = true } = {}) {
  const others = [...LAYERS, 'scripts', 'test'].filter((other) => other !== name && !allowed.includes(other));
  const outward = '^(\\.\\./)+(src/)?';
  const patterns = [
    {
      regex: `${outward}(${others.join('|')})(/|$)`,
      message: `${name} may import ${allowed.join(', ') || 'no other layer'}.`,
    },
    ...(knowsGames ? [] : [{ regex: `${outward}engine(?!/core(/|$))`, message: `${name} is handed its games.` }]),
    ...(name === 'ui' ? [] : [{ regex: '^svelte(/|$)', message: 'Only ui uses Svelte.' }]),
  ];
  const lazily = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\u002F')}/]`,
    message,
  }));
  return {
    files: [`src/${name}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }], 'no-restricted-syntax': ['error', ...lazily] },
  };
}

export default defineConfig(
  globalIgnores(['bin', 'dist', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['{src,scripts}/**/*.{ts,js,svelte}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname, extraFileExtensions: ['.svelte'] },
    },
    // Our objects are made of closures, which have no `this` to lose.
    rules: { '@typescript-eslint/unbound-method': 'off' },
  },
  svelte.configs.recommended,
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser, svelteConfig } },
    rules: {
      // The type checker knows the globals better.
      'no-undef': 'off',
      // ESLint can't see the types of one component's props from another, and takes them for `any`. svelte-check can.
      ...Object.fromEntries(
        ['unsafe-argument', 'unsafe-assignment', 'unsafe-call', 'unsafe-member-access', 'unsafe-return']
          .concat('redundant-type-constituents')
          .map((rule) => [`@typescript-eslint/no-${rule}`, 'off']),
      ),
    },
  },
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  layer('ui', ['client', ...BELOW_CLIENT]),
  // The verify command words its report as the screens do.
  layer('cli', ['ui', 'client', ...BELOW_CLIENT]),
  layer('client', BELOW_CLIENT),
  layer('sync', ['engine', 'crypto'], { knowsGames: false }),
  layer('room', ['engine', 'crypto'], { knowsGames: false }),
  layer('bots', ['engine', 'crypto']),
  layer('engine', []),
  layer('crypto', []),
  {
    files: ['src/**'],
    plugins: { nightwood: { rules: { 'names-no-game': namesNoGame } } },
    rules: { 'nightwood/names-no-game': 'error' },
  },
  {
    files: ['src/ui/{screens,games}/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: '/(room/(ledger|session|log)|client/(open-room|room-client))(/|$)', message: SCREENS_GET },
            { regex: '/open-room\\.svelte$', importNames: ['OpenRoom'], message: SCREENS_GET },
          ],
        },
      ],
    },
  },
  {
    files: ['src/ui/kit/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            { regex: '^(\\.\\./)+(client|sync|room|screens|games)(/|$)', message: 'The kit knows nothing of rooms.' },
          ],
        },
      ],
    },
  },
  {
    // A bot's mind is given a seat's sight, and has no way to anything else: no running game, no table, no outside world.
    files: ['src/bots/**'],
    ignores: ['src/bots/sim/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex:
                '^[^.]|/(crypto|sim)(/|$)|/engine(?!/(core|[a-z]+/(names|facts|public-rules|season|cards?|deck))$)',
              allowTypeImports: true,
              message:
                'A bot may import the names, facts, public rules, cards and setup of a game, and nothing that runs one.',
            },
          ],
        },
      ],
      'no-restricted-syntax': ['error', { selector: 'ImportExpression', message: 'A bot loads nothing.' }],
      'no-restricted-globals': ['error', ...OUTSIDE.map((name) => ({ name, message: 'A bot has only its sight.' }))],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Roll the dice instead.' }],
    },
  },
  {
    files: ['src/engine/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'crypto'].map((name) => ({ name, message: 'The engine is deterministic.' })),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Roll the dice instead.' }],
    },
  },
  {
    files: ['test/**'],
    rules: {
      // Playwright reads a fixture's needs from its first parameter, which must be a pattern even when it is empty.
      'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }],
      'no-restricted-properties': [
        'error',
        ...['test', 'describe', 'it'].flatMap((object) =>
          ['only', 'skip', 'fixme', 'todo'].map((property) => ({ object, property, message: 'Every test runs.' })),
        ),
      ],
    },
  },
);
