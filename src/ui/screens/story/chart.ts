/** The game's course: the table's counts as lines, and under them a ribbon for each seat, as thick as its level. */
import type { Seat } from '../../../engine/core';
import { circle, cross, fitted, WIDTH, type Drawing, type Point, type Shape } from './shapes';
import type { Ink, Moment, Story } from '../game/story';

const [LEFT, RIGHT] = [92, WIDTH - 22];
const [TOP, FLOOR] = [12, 104];
const LANES = FLOOR + 48;
const LANE = 22;
const THICKEST = 8;

/** An S-curve from each point to the next, which never overshoots a value. */
const flow = (points: Point[]) =>
  points
    .map(({ x, y }, i) => {
      const last = points[i - 1];
      return last ? `C${(last.x + x) / 2} ${last.y} ${(last.x + x) / 2} ${y} ${x} ${y}` : `${x} ${y}`;
    })
    .join('');

/** The first and last index of each unbroken run that passes the test. */
function runs<T>(items: T[], test: (item: T) => boolean): [number, number][] {
  const found: [number, number][] = [];
  for (const [i, item] of items.entries()) {
    if (!test(item)) continue;
    const last = found.at(-1);
    if (last?.[1] === i - 1) last[1] = i;
    else found.push([i, i]);
  }
  return found;
}

function laneShapes(course: Moment['seats'], xOf: (i: number) => number, y: number, most: number, ink: Ink): Shape[] {
  const death = course.findIndex(({ standing }) => standing === 'gone' || standing === 'double');
  const ribbon = (from: number, to: number) => {
    const edge = (side: number) =>
      course
        .slice(from, to + 1)
        .map(({ level }, i) => ({ x: xOf(from + i), y: y + side * (0.5 + (level / most) * (THICKEST - 0.5)) }));
    return `M${flow(edge(-1))}L${flow(edge(1).reverse())}z`;
  };
  const last = course.length - 1;
  const span = ([from, to]: [number, number]) => [from, Math.min(to + 1, last)] as const;
  const ends = runs(course, ({ standing }) => standing === 'gone').map(([from]) => from);
  return [
    { d: `M${LEFT} ${y}H${RIGHT}`, stroke: 'line', width: 0.6 },
    { d: ribbon(0, death < 0 ? last : death), fill: ink, alpha: 0.85 },
    ...runs(course, ({ standing }) => standing === 'double').map((run): Shape => {
      return { d: ribbon(...span(run)), stroke: ink, width: 1, dash: [2, 3] };
    }),
    ...runs(course, ({ standing }) => standing === 'held').flatMap((run): Shape[] => {
      const [start, to] = span(run).map(xOf) as [number, number];
      // Someone locked up in the last phase still gets bars.
      const from = Math.min(start, to - 6);
      const count = Math.max(1, Math.round((to - from) / 5));
      const bars = Array.from({ length: count + 1 }, (_, i) => `M${from + ((to - from) * i) / count} ${y - 9}v18`);
      return [
        { d: `M${from} ${y - 9}H${to}v18H${from}z`, fill: 'night', alpha: 0.55 },
        { d: bars.join(''), stroke: 'accent', width: 1 },
      ];
    }),
    ...[...new Set(death < 0 ? [] : [death, ...ends])].flatMap((i): Shape[] => [
      { d: circle({ x: xOf(i), y }, 8), fill: 'night', stroke: ink, width: 1 },
      { d: cross({ x: xOf(i), y }, 3), stroke: 'text', width: 1.6 },
    ]),
  ];
}

/** The figures at the sides are those of the moment `now`. */
export function drawChart({ cast, chart }: Story, now: number, chosen: Seat | null): Drawing {
  const { moments, most, level } = chart;
  const last = moments.length - 1;
  const xOf = (i: number) => LEFT + ((RIGHT - LEFT) * i) / Math.max(1, last);
  const yOf = (count: number) => FLOOR - ((FLOOR - TOP) * count) / top;
  const courseOf = (seat: Seat) => moments.flatMap(({ seats }) => seats[seat] ?? []);
  const height = LANES + cast.length * LANE - 8;

  const series = chart.series.map((one, i) => ({ ...one, counts: moments.map(({ counts }) => counts[i] ?? 0) }));
  if (chosen !== null) {
    const counts = courseOf(chosen).flatMap((seat, i, all) => (all[i - 1]?.standing === 'gone' ? [] : seat.level));
    series.push({ label: level.label, ink: 'text', counts });
  }
  const top = Math.max(most, ...series.flatMap(({ counts }) => counts));
  const keyStep = series.length > 3 ? 28 : 33;
  const ticks = moments.flatMap(({ tick }, i) => (tick === null ? [] : { tick, x: xOf(i) }));
  const everyNth = Math.ceil(ticks.length / 12);

  const shapes: Shape[] = [
    ...ticks.flatMap(({ tick, x }, i): Shape[] =>
      i % everyNth > 0
        ? []
        : [
            { d: `M${x} ${TOP}V${FLOOR + 4}M${x} ${LANES - 12}V${height}`, stroke: 'line', width: 0.6, alpha: 0.7 },
            { x, y: FLOOR + 16, text: tick, size: 10, fill: 'dim', anchor: 'middle' },
          ],
    ),
    ...[0, most].flatMap((count): Shape[] => [
      { d: `M${LEFT} ${yOf(count)}H${RIGHT}`, stroke: 'line', width: 1 },
      { x: WIDTH - 4, y: yOf(count) + 4, text: String(count), size: 10, fill: 'dim', anchor: 'end' },
    ]),
    { d: `M${xOf(now)} ${TOP - 6}V${height}`, stroke: 'text', width: 9, alpha: 0.1 },
    ...series.flatMap(({ label, ink, counts }, i): Shape[] => {
      const line = `M${flow(counts.map((count, at) => ({ x: xOf(at), y: yOf(count) })))}`;
      const count = counts[now];
      return [
        { d: `${line}V${FLOOR}H${LEFT}z`, fill: ink, alpha: i === 0 ? 0.14 : 0 },
        { d: line, stroke: ink, width: 2.2 },
        { d: count === undefined ? '' : circle({ x: xOf(now), y: yOf(count) }, 3.6), fill: ink },
        { x: 2, y: TOP + 6 + i * keyStep, text: label, size: 11, fill: ink },
        { x: 2, y: TOP + 23 + i * keyStep, text: String(count ?? '–'), size: 17, fill: ink },
      ];
    }),
    { x: 2, y: LANES - 18, text: level.label, size: 11, fill: 'dim' },
    ...cast.flatMap(({ name, picture, ink }, seat) => {
      const y = LANES + seat * LANE;
      const course = courseOf(seat);
      const figure = course[now]?.standing === 'gone' ? '–' : String(course[now]?.level);
      const lane: Shape[] = [
        { x: 11, y, picture, radius: 9.5 },
        { x: 25, y: y + 4, ...fitted(name, 10, 11), fill: seat === chosen ? 'accent' : 'text' },
        ...laneShapes(course, xOf, y, level.most, ink),
        { x: WIDTH - 4, y: y + 4, text: figure, size: 11, fill: 'text', anchor: 'end' },
      ];
      const shown = chosen === null || seat === chosen ? 1 : 0.3;
      return lane.map((shape) => ({ ...shape, seat, alpha: (shape.alpha ?? 1) * shown }));
    }),
  ];
  return { height, shapes };
}
