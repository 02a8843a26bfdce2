/** What everyone declared, what changed it, and where it took them. */
import { ACTION_FACTS, PLACES, type ActionName } from '../../../../engine/cabin';
import { isFree } from '../../../../engine/cabin/state';
import type { Seat } from '../../../../engine/core';
import type { Arrow, Ink, Line } from '../../../screens/game/story';
import { POLTERGEIST } from '../art';
import type { PhaseRecord } from './record';
import { s } from './words';

export const plans = ({ all, about, name, aim }: PhaseRecord): Line[] =>
  all('declared').map(({ who, move }) =>
    about(who, s.means(name(who), aim(who, move.do as ActionName, move.on, move.prefer))),
  );

export function twists({ secrets, all, about, name, aim, doers }: PhaseRecord): Line[] {
  const ghostly = (text: string): Line => ({ text, picture: POLTERGEIST });
  return secrets.flatMap((secret, i) => {
    switch (secret.type) {
      case 'dropped':
        return about(secret.who, s.dropped(name(secret.who)));
      case 'changed': {
        const { who, cause } = secret;
        const by = cause === 'scare' || cause === 'redirect' ? doers(cause, who) : '';
        const text = s.changed[cause](name(who), aim(who, secret.do, secret.on), by);
        return cause === 'poltergeist' ? ghostly(text) : about(who, text);
      }
      case 'stopped': {
        const { who, cause } = secret;
        if (cause === 'poltergeist') return ghostly(s.stopped.poltergeist(name(who)));
        // Two may go for one victim, and it is the first who stops them.
        const first = all('did').find((deed) => deed.do === cause && deed.on === who);
        return about(who, s.stopped[cause](name(who), name(first?.who)));
      }
      case 'lured':
        return secrets[i + 1]?.type === 'stopped' ? [] : about(secret.who, s.lured(name(secret.who), name(secret.by)));
      case 'haunted':
        if (typeof secret.on === 'string') return ghostly(s.haunted[secret.effect][secret.on]);
        // Any effect is told by the change or the stop that follows.
        return secret.effect ? [] : ghostly(s.hauntedInVain(name(secret.on)));
      default:
        return [];
    }
  });
}

export function whereabouts({ before, all, about, name, names, placeOf }: PhaseRecord): Line[] {
  const seats = before.characters.filter(isFree).map(({ seat }) => seat);
  const visits = all('did').filter(({ place }) => place === 'visit');
  const guestsOf = (host: Seat) => visits.flatMap(({ who, on }) => (on === host ? who : []));
  return [
    ...seats.flatMap((host) =>
      guestsOf(host).length > 0 ? about(host, s.visiting(name(host), names(guestsOf(host)))) : [],
    ),
    ...PLACES.toReversed().flatMap((place) => {
      const there = seats.filter((seat) => placeOf(seat) === place);
      return place === 'visit' || there.length === 0 ? [] : { text: `${s.at[place]}: ${names(there)}.` };
    }),
  ];
}

const HELPFUL: ActionName[] = [
  'guard',
  'rescue',
  'scavenge',
  'install',
  'dreamcatcher',
  'fortify',
  'joke',
  'runes',
  'amulet',
];
/** The places that actions look after without anyone going there. */
const POSTS: Partial<Record<ActionName, string>> = {
  'guard-bus': 'bus',
  'watch-bus': 'bus',
  amulet: 'bus',
  'guard-garage': 'garage',
  'watch-garage': 'garage',
  runes: 'garage',
};

const inkOf = (action: ActionName): Ink =>
  ACTION_FACTS[action].owner === 'baddie' || action === 'snap' ? 'bad' : HELPFUL.includes(action) ? 'good' : 'accent';

function arrow(from: Seat, action: ActionName, on: Seat | null | undefined, isThwarted: boolean): Arrow[] {
  const { goes, leaves } = ACTION_FACTS[action];
  const to = on ?? POSTS[action] ?? (leaves && goes !== 'visit' ? goes : null);
  return to === null ? [] : [{ from, to, way: isThwarted ? 'thwarted' : leaves ? 'went' : 'afar', ink: inkOf(action) }];
}

export function trips({ all }: PhaseRecord): Arrow[] {
  const deeds = all('did');
  const unfulfilled = all('declared').filter(
    ({ who, move }) =>
      !deeds.some((deed) => deed.who === who && deed.do === move.do && (move.on ?? deed.on) === deed.on),
  );
  const wasFoiled = (seat: Seat) => all('foiled').some(({ who }) => who === seat);
  return [
    ...unfulfilled.flatMap(({ who, move }) => arrow(who, move.do as ActionName, move.on, true)),
    ...deeds.flatMap(({ who, do: action, on }) => arrow(who, action, on, wasFoiled(who))),
    ...all('lured').map(({ who }): Arrow => ({ from: who, to: 'forest', way: 'went', ink: 'dim' })),
  ];
}
