import { CARD_LIMITS, RESERVED_IDS } from '../../../../engine/mafia/card';
import { isShipped } from '../../../../engine/mafia/cards';

const CYRILLIC = 'абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґў';
const LATIN = 'a,b,v,g,d,e,yo,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,sch,,y,,e,yu,ya,i,yi,ye,g,u'.split(',');

/** A name in lower-case Latin letters, digits and hyphens. Other scripts and emoji leave nothing. */
export function slugOf(name: string): string {
  const letters = [...name.normalize('NFC').toLowerCase()].map((letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter);
  const bare = letters
    .join('')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  return bare.match(/[a-z0-9]+/g)?.join('-') ?? '';
}

function uniqueId(name: string, otherwise: string, isTaken: (id: string) => boolean): string {
  const slug = slugOf(name);
  const stem = /^[a-z]/.test(slug) ? slug : `${otherwise}-${slug}`;
  for (let copy = 1; ; copy++) {
    const ending = copy > 1 ? `-${copy}` : '';
    const id = stem.slice(0, CARD_LIMITS.idLength - ending.length).replace(/-$/, '') + ending;
    if (!isTaken(id) && !RESERVED_IDS.includes(id)) return id;
  }
}

/** A valid id for a card of this name, which is none of `taken`, and no shipped card's. */
export function idFrom(name: string, taken: Iterable<string>): string {
  const ids = new Set(taken);
  return uniqueId(name, 'card', (id) => ids.has(id) || isShipped(id));
}

/** The same for an ability, whose id need only differ from those of its card's other abilities. */
export function abilityIdFrom(name: string, taken: Iterable<string>): string {
  const ids = new Set(taken);
  return uniqueId(name, 'ability', (id) => ids.has(id));
}
