// Made-up seasons to export, and each format read back by a parser that had no part in writing it.
import { parse as parseBbcode } from '@bbob/parser';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { parse as parseHtml } from 'parse5';
import { cabin } from '../../src/engine/cabin';
import { forest } from '../../src/engine/forest';
import { mafia } from '../../src/engine/mafia';
import * as cabinBrief from '../../src/ui/games/cabin/brief';
import * as cabinStory from '../../src/ui/games/cabin/story';
import * as forestBrief from '../../src/ui/games/forest/brief';
import * as forestStory from '../../src/ui/games/forest/story';
import * as mafiaBrief from '../../src/ui/games/mafia/brief';
import * as mafiaStory from '../../src/ui/games/mafia/story';
import { writeBbcode } from '../../src/ui/screens/export/bbcode';
import { compose } from '../../src/ui/screens/export/compose';
import { inOnePart } from '../../src/ui/screens/export/forum-parts';
import { writeHtml } from '../../src/ui/screens/export/html';
import { writeMarkdown } from '../../src/ui/screens/export/markdown';

export const pause = async () => {};

/** As much of a loaded game as the export reads. Its components can't be imported in Node. */
const loaded = (rules, story, brief) => ({
  manifest: { scene: 'scene.svg', words: { title: `The ${rules.id}` } },
  screens: {
    story: { load: async () => story },
    brief: { load: async () => brief },
    claimable: () => rules.claims,
    titleOf: ({ turn }) => `${turn.phase.kind} ${turn.phase.number}`,
    sceneOf: () => 'scene.svg',
  },
});
const LOADED = {
  cabin: loaded(cabin, cabinStory, cabinBrief),
  forest: loaded(forest, forestStory, forestBrief),
  mafia: loaded(mafia, mafiaStory, mafiaBrief),
};

export const documentOf = (game, finished) =>
  compose(LOADED[game], finished, { locale: 'en-GB', portraitOf: (id) => (id ? `${id}.svg` : undefined), pause });

/** A finished game around a replay. `chat` gives the lines of the phase with each index. */
export function finishedGame(replay, { chat = (_index) => [], ...play } = {}) {
  const states = [replay.dealt, ...replay.steps.map(({ after }) => after)];
  const phases = states.map((state, index) => ({
    index,
    turn: replay.game.turn(state),
    chat: chat(index),
    opened: null,
  }));
  return {
    id: 'game',
    report: { status: 'verified', replay },
    play: {
      names: replay.names,
      characters: [],
      master: null,
      bots: [],
      handovers: [],
      roomNames: replay.names,
      lobbyChat: [],
      afterChat: [],
      phases,
      now: phases.at(-1),
      evidence: () => ({ table: { setup: replay.setup } }),
      ...play,
    },
  };
}

const ALIASES = { strong: 'b', em: 'i', url: 'a', blockquote: 'quote' };
const element = (tag, attributes, children) => ({ tag: ALIASES[tag] ?? tag, attributes, children });

function fromHtml({ nodeName, value, attrs = [], childNodes = [] }) {
  if (nodeName === '#text') return value;
  return element(nodeName, Object.fromEntries(attrs.map(({ name, value }) => [name, value])), childNodes.map(fromHtml));
}

function fromBbcode(node) {
  if (typeof node === 'string') return node;
  const [href] = Object.values(node.attrs);
  return element(node.tag, href ? { href } : {}, (node.content ?? []).map(fromBbcode));
}

export const elementsOf = (node) => (typeof node === 'string' ? [] : [node, ...node.children.flatMap(elementsOf)]);
export const textOf = (node) => (typeof node === 'string' ? node : node.children.map(textOf).join(''));
const childrenOf = (node, tag) => node.children.filter((child) => child.tag === tag);
const withoutQuote = (post) => ({ ...post, children: post.children.filter(({ tag }) => tag !== 'quote') });

/**
 * `read` gives a tree of `{ tag, attributes, children }` and strings, and `posts` the words of each post in it.
 * `shown` undoes what the format does to a text in order to keep it text.
 */
export const FORMATS = {
  html: {
    write: (season, pictures = new Map()) => writeHtml(season, { css: '', pictures, contents: 'Contents' }, pause),
    read: (html) => fromHtml(parseHtml(html)),
    posts: (tree) =>
      elementsOf(tree).flatMap((one) => (one.tag === 'article' ? { ...one, children: childrenOf(one, 'p') } : [])),
    shown: (text) => text,
  },
  markdown: {
    write: (season) => writeMarkdown(season, pause),
    read(markdown) {
      const trusting = { allowDangerousHtml: true, allowDangerousProtocol: true };
      return fromHtml(
        parseHtml(micromark(markdown, { ...trusting, extensions: [gfm()], htmlExtensions: [gfmHtml()] })),
      );
    },
    posts: (tree) =>
      childrenOf(
        elementsOf(tree).find(({ tag }) => tag === 'body'),
        'quote',
      ).map(withoutQuote),
    shown: (text) => text.replaceAll('\u2060', ''),
  },
  bbcode: {
    write: async (season) => inOnePart(await writeBbcode(season, pause)),
    read: (code) => element('post', {}, parseBbcode(code).map(fromBbcode)),
    posts: (tree) => childrenOf(tree, 'quote').map(withoutQuote),
    shown: (text) => text.replaceAll('［', '[').replaceAll('］', ']'),
  },
};
