/** The table screen's proportions. */

/** The screen is drawn at least this large, and then scaled as a whole, so what fits at one resolution fits at all. */
const DESIGN = { width: 1280, height: 720 };
/** Anything narrower or more upright is held in the hand, and gets a page that scrolls. */
const MIN_WIDTH = 900;
const MIN_ASPECT = 1.2;

/** The size to lay the screen out at, and the scale that then makes it fill the window. Null for a page that scrolls. */
export function canvasFor(width: number, height: number) {
  if (width < MIN_WIDTH || width < height * MIN_ASPECT) return null;
  const scale = Math.min(width / DESIGN.width, height / DESIGN.height);
  return { width: width / scale, height: height / scale, scale };
}

/** From this many people, rows go in four columns. */
export const CROWD = 16;

/** A few people get upright cards, and more get rows. A lobby that is filling up is laid out for at least five. */
export function gridFor(people: number) {
  const places = Math.max(5, people);
  const areCards = places <= 8;
  const columns = places < (areCards ? 7 : CROWD) ? 3 : 4;
  return { areCards, columns, rows: Math.ceil(places / columns) };
}
