/** What everyone declared, what changed it, and where it took them. */
import { ACTION_FACTS, PLACES, type ActionName } from '../../../../engine/cabin';
import { isFree } from '../../../../engine/cabin/state';
import type { Seat } from '../../../../engine/core';
import type { Arrow, StoryLine } from '../../../screens/game/story';
import { POLTERGEIST } from '../art';
import { imitation } from './imitation';
import type { Of, PhaseRecord } from './record';
import { s } from './words';

export const plans = (record: PhaseRecord): StoryLine[] =>
  record.all('declared').flatMap(({ who, move }) => {
    const { about, name, aim } = record;
    const action = move.do as ActionName;
    return [about(who, s.means(name(who), aim(who, action, move.on, move))), ...imitation(record, who, action)];
  });

const byPoltergeist = (text: string): StoryLine => ({ text, picture: POLTERGEIST });

function change({ about, name, several, doers, finalAim }: PhaseRecord, changed: Of<'changed'>): StoryLine {
  const { who, cause } = changed;
  const aim = finalAim(who, changed.do, changed.on);
  switch (cause) {
    case 'silence':
      return about(who, s.changed.silence(name(who), aim));
    case 'poltergeist':
      return byPoltergeist(s.changed.poltergeist(name(who), aim));
    case 'scare': {
      const others = doers(cause, who, changed).filter((seat) => seat !== who);
      return about(who, s.scared(name(who), aim, others.length > 0 ? several(others) : null));
    }
    case 'redirect':
      // Of several, the last has the last word.
      return about(who, s.redirected(name(who), aim, name(doers(cause, who, changed).at(-1))));
  }
}

export function twists(record: PhaseRecord): StoryLine[] {
  const { secrets, about, name, moveOf } = record;
  return secrets.flatMap((secret, i) => {
    switch (secret.type) {
      case 'dropped':
        return about(secret.who, s.dropped(name(secret.who)));
      case 'changed': {
        const { who, do: action } = secret;
        const earlier = secrets.slice(0, i).filter((one) => one.type === 'changed');
        const isNew = moveOf(who)?.do !== action && !earlier.some((one) => one.who === who && one.do === action);
        return [change(record, secret), ...(isNew ? imitation(record, who, action) : [])];
      }
      case 'stopped': {
        const { who } = secret;
        if (secret.cause === 'poltergeist') return byPoltergeist(s.stopped.poltergeist(name(who)));
        return about(who, s.stopped[secret.cause](name(who), name(secret.by)));
      }
      case 'lured':
        return secrets[i + 1]?.type === 'stopped' ? [] : about(secret.who, s.lured(name(secret.who), name(secret.by)));
      case 'haunted':
        if (typeof secret.on === 'string') return byPoltergeist(s.haunted[secret.effect][secret.on]);
        // Any effect is told by the change or the stop that follows.
        return secret.effect ? [] : byPoltergeist(s.hauntedInVain(name(secret.on)));
      default:
        return [];
    }
  });
}

export function whereabouts({ before, all, about, name, several, placeOf }: PhaseRecord): StoryLine[] {
  const seats = before.characters.filter(isFree).map(({ seat }) => seat);
  const visits = all('did').filter(({ place }) => place === 'visit');
  const guestsOf = (host: Seat) => visits.flatMap(({ who, on }) => (on === host ? who : []));
  return [
    ...seats.flatMap((host) =>
      guestsOf(host).length > 0 ? about(host, s.visiting(name(host), several(guestsOf(host)))) : [],
    ),
    ...PLACES.toReversed().flatMap((place) => {
      const there = seats.filter((seat) => placeOf(seat) === place);
      return place === 'visit' || there.length === 0 ? [] : { text: s.at[place](several(there)) };
    }),
  ];
}

const INKS = { aid: 'good', attack: 'bad' } as const;

function arrow(from: Seat, action: ActionName, on: Seat | null | undefined, isThwarted: boolean): Arrow[] {
  const { goes, leaves, post, nature } = ACTION_FACTS[action];
  const to = on ?? post ?? (leaves && goes !== 'visit' ? goes : null);
  const ink = nature ? INKS[nature] : 'accent';
  return to === null ? [] : [{ from, to, way: isThwarted ? 'thwarted' : leaves ? 'went' : 'afar', ink }];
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
