import { STORES } from './names';
import type { Board, News } from './types';

/** What changed between two boards, kind by kind and in seat order. It reads only boards, so it can't leak a secret. */
export function newsBetween(before: Board, after: Board): News[] {
  const news: News[] = [];
  for (const place of STORES) {
    if (before[place] !== after[place]) news.push({ type: 'parts', place, from: before[place], to: after[place] });
  }
  after.characters.forEach(({ trust }, who) => {
    const from = before.characters[who]?.trust ?? null;
    if (from !== null && trust !== null && from !== trust) news.push({ type: 'trust', who, from, to: trust });
  });
  after.characters.forEach(({ alive, role, side }, who) => {
    if (!alive && before.characters[who]?.alive) news.push({ type: 'died', who, role, side });
  });
  for (const who of before.closet) {
    if (!after.closet.includes(who) && after.characters[who]?.alive) news.push({ type: 'released', who });
  }
  for (const who of after.closet) {
    if (!before.closet.includes(who)) news.push({ type: 'locked', who });
  }
  if (after.end) news.push({ type: 'ended', ending: after.end.ending, winner: after.end.winner });
  return news;
}
