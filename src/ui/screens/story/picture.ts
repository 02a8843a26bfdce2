/** The whole game on one PNG, for the group chat. */
import { letters } from '../../../room/wire/text';
import { story as t } from '../../locales/story';
import { drawChart } from './chart';
import { digest, highlights, piecesOf } from './passages';
import { DASHES, drawMap, waysIn } from './map';
import { circle, fitted, shortened, WIDTH, type Point, type Shape } from './shapes';
import type { GameManifest } from '../game/manifest';
import type { Chapter, Figure, Ink, Passage, Story } from '../game/story';

const SCALE = 2;
const MARGIN = 26;
const PAGE = 2 * WIDTH + 3 * MARGIN;
/** Where the second column starts. */
const RIGHT = WIDTH + 2 * MARGIN;
const HEAD = 250;
const CAST_ROW = 108;
const TEXT = { size: 13, leading: 17 };
/** The room that a line keeps for the brackets around a very long word. */
const PUNCTUATION = 12;
const LEGEND = { size: 11, stroke: 18, gap: 14, height: 22 };
/** Chats shrink a taller picture until it can't be read. */
const MAX_TURNS = 14;

type Pen = CanvasRenderingContext2D;
const bodyFont = (size: number, weight = 700) => `${weight} ${size}px Nunito, system-ui, sans-serif`;

async function load(url: string): Promise<[string, HTMLImageElement]> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return [url, image];
}

/** A word that is wider than a whole line ends in an ellipsis. */
function cutToFit(pen: Pen, word: string, width: number): string {
  if (pen.measureText(word).width <= width) return word;
  const kept = letters(word);
  while (kept.length > 1 && pen.measureText(`${kept.join('')}…`).width > width) kept.pop();
  return `${kept.join('')}…`;
}

/** A text set in lines, word by word, with names in their side's colour. */
function typeset(pen: Pen, text: string, cast: Figure[], x: number, y: number, width: number) {
  pen.font = bodyFont(TEXT.size);
  const shapes: Shape[] = [];
  let [used, lines] = [0, 1];
  let isOpened = false;
  const pieces = piecesOf(text, cast);
  for (const [at, { text: piece, figure }] of pieces.entries()) {
    const words = figure ? [piece] : (piece.match(/[^ ]+ ?| /g) ?? []);
    for (const word of words.map((one) => cutToFit(pen, one, width - PUNCTUATION))) {
      // Punctuation stays with the name that it follows, and an opening bracket with the one that it precedes.
      const following = /^[(“«]$/.test(word) ? (pieces[at + 1]?.text.split(' ')[0] ?? '') : '';
      if (
        used > 0 &&
        used + pen.measureText(word + following).width > width &&
        !/^[.,:;)’”»\u00a0]/.test(word) &&
        !isOpened
      )
        [used, lines] = [0, lines + 1];
      isOpened = following !== '';
      if (used === 0 && word === ' ') continue;
      const point = { x: x + used, y: y + (lines - 1) * TEXT.leading };
      shapes.push({ ...point, text: word, size: TEXT.size, fill: figure?.ink ?? 'text' });
      used += pen.measureText(word).width;
    }
  }
  return { shapes, height: lines * TEXT.leading };
}

function castShapes(cast: Figure[]) {
  const rows = Math.ceil(cast.length / 8);
  const perRow = Math.ceil(cast.length / rows);
  const shapes = cast.flatMap(({ name, picture, role, side = '', ink }, seat): Shape[] => {
    const row = Math.floor(seat / perRow);
    const inRow = Math.min(perRow, cast.length - row * perRow);
    const x = PAGE / 2 + ((seat % perRow) - (inRow - 1) / 2) * ((PAGE - 2 * MARGIN) / Math.max(perRow, 7));
    const y = HEAD + 40 + row * CAST_ROW;
    return [
      { x, y, picture, radius: 29 },
      { d: circle({ x, y }, 29), stroke: ink, width: 2 },
      { x, y: y + 45, text: shortened(name, 12.5), size: 13, fill: ink, anchor: 'middle' },
      { x, y: y + 58, ...fitted(role, 15, 11), fill: 'dim', anchor: 'middle' },
      { x, y: y + 70, text: side, size: 10, fill: ink, anchor: 'middle' },
    ];
  });
  return { shapes, bottom: HEAD + rows * CAST_ROW + 34 };
}

/** One chapter's turning points under its title, which is lit for the climax. */
function passageShapes(pen: Pen, cast: Figure[], { heading, lines }: Passage, isLit: boolean, { x, y: top }: Point) {
  const shapes: Shape[] = [{ x, y: top + 4, text: heading.toUpperCase(), size: 10, fill: isLit ? 'accent' : 'dim' }];
  let y = top + 21;
  for (const { text, turn = 'dim' } of lines) {
    const set = typeset(pen, text, cast, x + 14, y, WIDTH - 20);
    shapes.push({ d: circle({ x: x + 3, y: y - 4 }, 3), fill: turn }, ...set.shapes);
    y += set.height + 4;
  }
  return { shapes, height: y - top };
}

/** The turning points, in two columns of about the same height. */
function turnShapes(pen: Pen, story: Story, climax: Chapter | undefined, top: number) {
  const passages = highlights(story, MAX_TURNS);
  const lay = (passage: Passage, at: Point) =>
    passageShapes(pen, story.cast, passage, passage.heading === climax?.title, at);
  const heights = passages.map((passage) => lay(passage, { x: 0, y: 0 }).height);
  const middle = top + heights.reduce((sum, height) => sum + height, 0) / 2;
  const [left, right] = [
    { x: MARGIN, y: top },
    { x: RIGHT, y: top },
  ];
  const shapes: Shape[] = [];
  let column = left;
  for (const [i, passage] of passages.entries()) {
    if (i > 0 && left.y + (heights[i] ?? 0) / 2 > middle) column = right;
    const set = lay(passage, column);
    shapes.push(...set.shapes);
    column.y += set.height;
  }
  const count = digest(story, null).flatMap(({ lines }) => lines).length;
  const note = count === 0 ? t.nothing : count > MAX_TURNS ? t.andMore(count - MAX_TURNS) : '';
  shapes.push({ x: column.x, y: column.y + 4, text: note, size: 11, fill: 'dim' });
  return { shapes, bottom: Math.max(left.y, right.y) + 4 };
}

/** What the map's arrows mean, in one centred line. */
function legendShapes(pen: Pen, chapter: Chapter, y: number): Shape[] {
  pen.font = bodyFont(LEGEND.size);
  const items = waysIn(chapter).map((way) => {
    const text = chapter.legend[way] ?? '';
    return { way, text, width: LEGEND.stroke + 6 + pen.measureText(text).width + LEGEND.gap };
  });
  let next = (WIDTH + LEGEND.gap - items.reduce((sum, { width }) => sum + width, 0)) / 2;
  return items.flatMap(({ way, text, width }): Shape[] => {
    const x = next;
    next += width;
    return [
      { d: `M${x} ${y - 4}h${LEGEND.stroke}`, stroke: 'dim', width: 2, dash: DASHES[way] },
      { x: x + LEGEND.stroke + 6, y, text, size: LEGEND.size, fill: 'dim' },
    ];
  });
}

/** `verdict` is what the audit found, in a few words. */
export async function pictureOf(
  story: Story,
  theme: CSSStyleDeclaration,
  game: GameManifest['words'],
  verdict: string,
): Promise<Blob> {
  const colour = (ink: Ink) => theme.getPropertyValue(`--${ink}`);
  const displayFont = (size: number) => `${size}px ${theme.getPropertyValue('--display')}`;
  const climax = story.chapters[(story.climax ?? 0) - 1];
  const map = drawMap(story, story.climax ?? 0, null);
  const urls = new Set([story.scene, ...map.shapes.flatMap((shape) => ('picture' in shape ? shape.picture : []))]);
  // A canvas doesn't wait for a font, and each alphabet is a file of its own.
  const fonts = [bodyFont(10), displayFont(10)].map((font) => document.fonts.load(font, 'aя').catch(() => []));
  const [loaded] = await Promise.all([Promise.all([...urls].map(load)), ...fonts]);
  const images = new Map(loaded);

  const canvas = document.createElement('canvas');
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser gives no canvas to draw on');

  const cast = castShapes(story.cast);
  const chart = drawChart(story, story.chapters.length, null);
  const chartTop = cast.bottom + 22;
  const key = typeset(pen, story.chart.key, [], MARGIN, chartTop + chart.height + 24, WIDTH);
  // The chart and the map both grow with the table, so they stand side by side.
  const mapHeight = climax ? map.height + LEGEND.height : 0;
  const turnsTop = chartTop + Math.max(chart.height + 10 + key.height, mapHeight) + 36;
  const turns = turnShapes(pen, story, climax, turnsTop + 24);
  const height = Math.ceil(turns.bottom + 58);

  const paint = (shapes: Shape[]) => {
    for (const shape of shapes) {
      pen.save();
      pen.globalAlpha = shape.alpha ?? 1;
      if ('d' in shape) {
        const path = new Path2D(shape.d);
        pen.fillStyle = shape.fill ? colour(shape.fill) : 'transparent';
        pen.strokeStyle = shape.stroke ? colour(shape.stroke) : 'transparent';
        pen.lineWidth = shape.width ?? 1;
        pen.setLineDash(shape.dash ?? []);
        pen.fill(path);
        pen.stroke(path);
      } else if ('text' in shape) {
        pen.font = bodyFont(shape.size);
        pen.fillStyle = colour(shape.fill);
        pen.textAlign = shape.anchor === 'middle' ? 'center' : (shape.anchor ?? 'start');
        pen.fillText(shape.text, shape.x, shape.y);
      } else {
        const { x, y, radius } = shape;
        pen.clip(new Path2D(circle(shape, radius)));
        pen.drawImage(images.get(shape.picture)!, x - radius, y - radius, 2 * radius, 2 * radius);
      }
      pen.restore();
    }
  };
  const headline = (
    text: string,
    x: number,
    y: number,
    size: number,
    ink: Ink,
    align: CanvasTextAlign,
    room = PAGE - 2 * MARGIN,
  ) => {
    Object.assign(pen, { font: displayFont(size), fillStyle: colour(ink), textAlign: align });
    pen.fillText(text, x, y, room);
  };

  Object.assign(canvas, { width: PAGE * SCALE, height: height * SCALE });
  pen.scale(SCALE, SCALE);
  pen.lineCap = pen.lineJoin = 'round';
  pen.drawImage(images.get(story.scene)!, 0, -108, PAGE, PAGE / 2);
  const dusk = pen.createLinearGradient(0, 100, 0, HEAD);
  dusk.addColorStop(0, `${colour('night')}00`);
  dusk.addColorStop(1, colour('night'));
  pen.fillStyle = dusk;
  pen.fillRect(0, 0, PAGE, height);

  headline(game.title, MARGIN, 52, 22, 'text', 'start');
  // It stops short of the middle of the scene, where the drawing is bright.
  headline(story.season ?? '', MARGIN, 98, 18, 'accent', 'start', 0.56 * PAGE);
  headline(story.ending?.title ?? t.cutShort, PAGE / 2, HEAD - 44, 44, 'accent', 'center');
  Object.assign(pen, { font: bodyFont(15), fillStyle: colour('text') });
  pen.fillText(story.ending?.cause ?? t.cutShortHint, PAGE / 2, HEAD - 16, PAGE - 2 * MARGIN);
  headline(story.chart.title, MARGIN, cast.bottom + 6, 19, 'text', 'start');
  headline(t.turningPoints, MARGIN, turnsTop, 19, 'text', 'start');
  headline('Nightwood', MARGIN, height - 17, 18, 'accent', 'start');
  paint([
    { x: MARGIN, y: 70, text: game.subtitle ?? '', size: 13, fill: 'text' },
    ...cast.shapes,
    ...turns.shapes,
    ...key.shapes.map((shape) => ({ ...shape, alpha: 0.6 })),
    { d: `M${MARGIN} ${height - 44}H${PAGE - MARGIN}`, stroke: 'line' },
    { x: PAGE - MARGIN, y: height - 18, text: verdict, size: 13, fill: 'dim', anchor: 'end' },
  ]);
  pen.translate(MARGIN, chartTop);
  paint(chart.shapes);
  if (climax) {
    pen.translate(RIGHT - MARGIN, 0);
    headline(t.climax(climax.title), 0, -16, 19, 'text', 'start', WIDTH);
    paint([...map.shapes, ...legendShapes(pen, climax, map.height + 16)]);
  }

  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The canvas gave no picture')))),
  );
}
