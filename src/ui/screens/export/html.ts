/** Writes a season as one web page, which has no script and fetches nothing. */
import type { Element } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import { letters } from '../../../room/wire/text';
import { inOneLine, type Block, type CastMember, type Pause, type Post, type Run } from './document';
import type { SeasonDocument } from './document';

/** Even if some text did become markup, it could neither run nor fetch anything. */
const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

export interface Look {
  css: string;
  /** The `data:` address of each picture. One that is missing is left out of the page. */
  pictures: ReadonlyMap<string, string>;
  /** What a screen reader calls the table of contents. */
  contents: string;
}

/** Draws a picture, or gives null if the page doesn't have it. */
type Draw = (picture: string | undefined, kind: string) => Element | null;

function inline({ text, bold, italic, href, ink }: Run): Element | string {
  let node = text === '\n' ? h('br') : ink ? h('bdi', { class: ink }, text) : text;
  if (italic) node = h('em', node);
  if (bold) node = h('strong', node);
  return href ? h('a', { href, rel: 'noopener noreferrer nofollow' }, node) : node;
}

const faceOf = (name: string, portrait: string | undefined, draw: Draw) =>
  draw(portrait, 'face') ?? h('span.face', { ariaHidden: 'true', dataInitial: letters(name)[0]?.toUpperCase() });

const post = ({ label, author, portrait, details, quote, paragraphs }: Post, draw: Draw) =>
  h(label ? 'article.announcement' : 'article.post', [
    label ? null : faceOf(author, portrait, draw),
    h(
      'header',
      [
        label ? [h('span.label', label), ' '] : null,
        h('bdi.author', author),
        ' ',
        h('small', inOneLine(details).map(inline)),
      ].flat(),
    ),
    quote && h('blockquote', [h('bdi', quote.author), ': ', h('bdi', quote.text)]),
    ...paragraphs.map((runs) => h('p', { dir: 'auto' }, runs.map(inline))),
  ]);

const castMember = ({ name, ink, portrait, rolePicture, details, about }: CastMember, draw: Draw) =>
  h('li', [
    h('span.faces', [faceOf(name, portrait ?? rolePicture, draw), portrait ? draw(rolePicture, 'role') : null]),
    h('div', [
      h('h3', inline({ text: name, ink })),
      h('small', inOneLine(details).map(inline)),
      about.length > 0 ? h('p', { dir: 'auto' }, about.map(inline)) : null,
    ]),
  ]);

function block(one: Block, draw: Draw): Element {
  switch (one.kind) {
    case 'post':
      return post(one, draw);
    case 'heading':
      return h('h3', one.text);
    case 'paragraph':
      return h('p.lead', one.text);
    case 'cast':
      return h('ul.cast', ...one.members.map((member) => castMember(member, draw)));
    case 'list':
      return h(
        'ul.lines',
        one.items.map(({ runs, picture, turn }) =>
          h('li', { class: turn && `turn turn-${turn}` }, [
            draw(picture, 'mark') ?? h('span.knot'),
            h('p', runs.map(inline)),
          ]),
        ),
      );
  }
}

export async function writeHtml(season: SeasonDocument, look: Look, pause: Pause): Promise<string> {
  // Each picture is a class, so that a portrait is in the file once, however many posts it stands beside.
  const classes = new Map([...look.pictures.keys()].map((picture, i) => [picture, `picture-${i}`]));
  const pictureRules = [...look.pictures].map(([url, data]) => `.${classes.get(url)}{background-image:url("${data}")}`);
  const draw: Draw = (picture = '', kind) =>
    classes.has(picture) ? h('span', { class: `picture ${kind} ${classes.get(picture)}` }) : null;

  const head = h('head', [
    h('meta', { charset: 'utf-8' }),
    h('meta', { httpEquiv: 'Content-Security-Policy', content: POLICY }),
    // A browser may look up the hosts of links before anyone follows them, and the policy doesn't cover that.
    h('meta', { httpEquiv: 'X-DNS-Prefetch-Control', content: 'off' }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('title', season.title),
    h('style', [look.css, ...pictureRules].join('\n')),
  ]);
  const cover = h('header.cover', [
    draw(season.scene, 'scene'),
    h('h1', { dir: 'auto' }, season.title),
    ...season.subtitle.map((runs) => h('p', runs.map(inline))),
  ]);
  const links = season.sections.map(({ title }, i) => h('a', { href: `#part-${i}` }, title));

  // A long season is written a block at a time, so the tags that enclose the blocks are written out here.
  const page = [`<!doctype html>\n<html lang="${season.language}">`, toHtml(head), '<body>', toHtml(cover)];
  page.push(toHtml(h('nav', { ariaLabel: look.contents }, links)), '<main>');
  for (const [i, { title, scene, blocks }] of season.sections.entries()) {
    page.push(`<section id="part-${i}">`, toHtml(h('h2', [draw(scene, 'scene'), title])));
    for (const one of blocks) {
      page.push(toHtml(block(one, draw)));
      await pause();
    }
    page.push('</section>');
  }
  page.push('</main>', toHtml(h('footer', season.footer)), '</body></html>\n');
  return page.join('\n');
}
