/** Who visited whom in one chapter: the seats in a ring or an arch, and under them the game's places. */
import type { Seat } from '../../../engine/core';
import { circle, cross, pill, fitted, WIDTH, type Drawing, type Point, type Shape } from './shapes';
import type { Arrow, Chapter, Figure, Standing, Story } from '../game/story';

export const DASHES: Record<Arrow['way'], number[] | undefined> = { went: undefined, afar: [0.1, 5], thwarted: [6, 6] };
/** The ways of drawing an arrow that a chapter uses, for its key. */
export const waysIn = ({ arrows }: Chapter) =>
  (Object.keys(DASHES) as Arrow['way'][]).filter((way) => arrows.some((arrow) => arrow.way === way));

const FADED = 0.2;
const SPOT = { halfWidth: 22, radius: 12 };
const RX = WIDTH / 2 - 32;

/** Points at even distances along a curve that runs from 0 to 1. */
function spaced(count: number, gaps: number, curve: (share: number) => Point): Point[] {
  const fine = Array.from({ length: 721 }, (_, i) => curve(i / 720));
  let length = 0;
  const along = fine.map((point, i) => (length += distance(point, fine[i - 1] ?? point)));
  return Array.from({ length: count }, (_, i) => fine[along.findIndex((at) => at >= (length * i) / gaps)] ?? curve(1));
}

/** A closed ring, clockwise from its top. */
function ring(count: number, top: number) {
  const ry = Math.max(112, count * 10);
  const centre = { x: WIDTH / 2, y: top + ry };
  const curve = (share: number) => ({
    x: centre.x + RX * Math.sin(2 * Math.PI * share),
    y: centre.y - ry * Math.cos(2 * Math.PI * share),
  });
  return { seats: spaced(count, count, curve), centre, bottom: top + 2 * ry };
}

/** An arch, left to right. It is open below, so that no arrow to a spot passes behind a seat. */
function arch(count: number, top: number) {
  const leg = Math.max(0, ((count - 1) * 58 - Math.PI * RX) / 2);
  const curve = (share: number) => {
    const angle = Math.PI * Math.max(0, Math.min(1, 3 * share - 1));
    const down = leg * Math.max(0, Math.abs(6 * share - 3) - 1) * 0.5;
    return { x: WIDTH / 2 - RX * Math.cos(angle), y: top + RX * (1 - Math.sin(angle)) + down };
  };
  const bottom = top + RX + leg;
  return { seats: spaced(count, count - 1, curve), centre: { x: WIDTH / 2, y: (top + bottom) / 2 + 30 }, bottom };
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

function towards(from: Point, to: Point, by: number): Point {
  const share = by / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** An arrow curves to its own right, so that two who visit each other get an arrow each. */
function arrowShapes({ way, ink, to }: Arrow, a: Point, b: Point, centre: Point, radius: number): Shape[] {
  const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  const isToSpot = typeof to === 'string';
  const inner = towards(middle, centre, Math.min(distance(middle, centre) * 0.85, 28 + distance(a, b) * 0.5));
  const bow = Math.min(0.14, 18 / distance(a, b));
  const bend = { x: inner.x - (b.y - a.y) * bow, y: inner.y + (b.x - a.x) * bow };
  const start = towards(a, bend, radius + 2);
  const tip = isToSpot ? { x: b.x + (a.x - b.x) * 0.09, y: b.y - SPOT.radius - 2 } : towards(b, bend, radius + 3);
  const neck = towards(tip, bend, 8);
  const [dx, dy] = [(tip.y - neck.y) / 2, (neck.x - tip.x) / 2];
  return [
    {
      d: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${neck.x} ${neck.y}`,
      stroke: ink,
      width: way === 'thwarted' ? 1.2 : 2.2,
      dash: DASHES[way],
      enters: way === 'went' ? 'drawn' : 'late',
    },
    way === 'thwarted'
      ? { d: cross(towards(tip, bend, 4), 3), stroke: ink, width: 1.8, enters: 'late' }
      : {
          d: `M${tip.x} ${tip.y}L${neck.x + dx} ${neck.y + dy}L${neck.x - dx} ${neck.y - dy}z`,
          fill: ink,
          enters: 'late',
        },
  ];
}

function seatShapes(figure: Figure, at: Point, radius: number, standing: Standing, isChosen: boolean): Shape[] {
  const bars = [-0.5, 0, 0.5].map((share) => {
    const half = radius * Math.sqrt(1 - share ** 2);
    return `M${at.x + share * radius} ${at.y - half}v${2 * half}`;
  });
  const marks: Record<Standing, Shape[]> = {
    free: [],
    held: [{ d: bars.join(''), stroke: 'accent', width: 1.8 }],
    double: [],
    gone: [{ d: cross(at, radius * 0.42), stroke: 'text', width: 2.4 }],
  };
  return [
    { d: circle(at, radius), fill: 'night' },
    { ...at, picture: figure.picture, radius, alpha: standing === 'gone' || standing === 'double' ? 0.4 : 1 },
    {
      d: circle(at, radius),
      stroke: isChosen ? 'accent' : figure.ink,
      width: isChosen ? 3 : 1.6,
      dash: standing === 'double' ? [3, 4] : undefined,
    },
    ...marks[standing],
  ];
}

/** The map of a chapter, counted from 1. Each seat is shown as it stood at the chapter's end. */
export function drawMap({ cast, chapters, chart, spots }: Story, page: number, chosen: Seat | null): Drawing {
  const { arrows = [], meddler } = chapters[page - 1] ?? {};
  const standingOf = (seat: Seat, moment: number) => chart.moments[moment]?.seats[seat]?.standing ?? 'free';
  const radius = cast.length > 13 ? 18 : cast.length > 8 || spots.length > 0 ? 20 : 25;
  const { seats, centre, bottom } = (spots.length > 0 ? arch : ring)(cast.length, radius + 20);
  const yard = bottom + radius + 44;
  const pointOf = (at: Seat | string): Point =>
    typeof at === 'number'
      ? (seats[at] ?? centre)
      : { x: ((spots.findIndex(({ id }) => id === at) + 0.5) * WIDTH) / spots.length, y: yard };

  /** A name goes on the side that no arrow comes from. */
  function nameShape(name: string, { x, y }: Point): Shape {
    const isAbove = spots.length > 0 || y < centre.y;
    const outward = Math.abs(y - centre.y) > 60 ? Math.max(-6, Math.min(6, (x - centre.x) / 12)) : 0;
    const at = { x: x + outward, y: isAbove ? y - radius - 5 : y + radius + 13 };
    return { ...at, ...fitted(name, 9.5, 11.5), fill: 'text', anchor: 'middle' };
  }

  const isLit = ({ from, to }: Arrow) => chosen === null || from === chosen || to === chosen;
  const isInvolved = (seat: Seat) =>
    chosen === null
      ? standingOf(seat, page - 1) !== 'gone'
      : seat === chosen || arrows.some((arrow) => isLit(arrow) && (arrow.from === seat || arrow.to === seat));
  const faded = (shapes: Shape[], by: number) => shapes.map((shape) => ({ ...shape, alpha: (shape.alpha ?? 1) * by }));
  const ofSeat = (seat: Seat, shapes: Shape[]) =>
    faded(shapes, isInvolved(seat) ? 1 : 2 * FADED).map((shape) => ({ ...shape, seat }));

  const shapes: Shape[] = [
    ...arrows.flatMap((arrow) =>
      faded(
        arrow.from === arrow.to
          ? [{ d: circle(pointOf(arrow.from), radius + 4), stroke: arrow.ink, width: 2, dash: DASHES[arrow.way] }]
          : arrowShapes(arrow, pointOf(arrow.from), pointOf(arrow.to), centre, radius),
        isLit(arrow) ? 1 : FADED / 2,
      ),
    ),
    ...spots.flatMap(({ id, label }): Shape[] => {
      const { x, y } = pointOf(id);
      const isUsed = id === meddler?.at || arrows.some((arrow) => isLit(arrow) && arrow.to === id);
      return faded(
        [
          { d: pill(x - SPOT.halfWidth, y, 2 * SPOT.halfWidth, SPOT.radius), fill: 'raised', stroke: 'line', width: 1 },
          { x, y: y + 4, text: label, size: 11, fill: 'text', anchor: 'middle' },
        ],
        isUsed ? 1 : 2 * FADED,
      );
    }),
    ...cast.flatMap((figure, seat) =>
      ofSeat(seat, seatShapes(figure, pointOf(seat), radius, standingOf(seat, page), seat === chosen)),
    ),
    // Names come last, or a neighbour's portrait would cover the end of a long one.
    ...cast.flatMap(({ name }, seat) => ofSeat(seat, [nameShape(name, pointOf(seat))])),
  ];
  if (meddler) {
    const { x, y } = pointOf(meddler.at);
    const at =
      typeof meddler.at === 'number'
        ? { x: x + (x > centre.x ? -radius : radius), y: y + radius / 2 }
        : { x: x + SPOT.halfWidth, y: y - 22 };
    shapes.push({ ...at, picture: meddler.picture, radius: 13 }, { d: circle(at, 13), stroke: 'accent', width: 1.5 });
  }
  return { height: spots.length > 0 ? yard + 18 : bottom + radius + 18, shapes };
}
