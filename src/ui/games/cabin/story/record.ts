/** One closed phase, with the look-ups that its sentences need. */
import type { ActionName, Cabin, Place, Secret } from '../../../../engine/cabin';
import { characterAt } from '../../../../engine/cabin/state';
import type { Action, Seat } from '../../../../engine/core';
import type { Replay, Step } from '../../../../room/audit/types';
import type { Aims } from '../../../locales/en/games/cabin/story-actions';
import { isolated, listOf } from '../../../locales/format';
import type { Ink, StoryLine } from '../../../screens/game/story';
import { portraitOf } from '../art';
import { s } from './words';

export type Of<T extends Secret['type']> = Extract<Secret, { type: T }>;

export const secretsIn = ({ events }: Step<Cabin>) =>
  events.flatMap((event) => ('secret' in event ? event.secret : []));

export function recordOf(replay: Replay<Cabin>, step: Step<Cabin>) {
  const secrets = secretsIn(step);
  const all = <T extends Secret['type']>(type: T) => secrets.filter((secret): secret is Of<T> => secret.type === type);
  /** What happened in this phase, and earlier on the same day. */
  const today = replay.steps
    .slice(0, replay.steps.indexOf(step) + 1)
    .filter(({ before }) => before.phase.number === step.before.phase.number)
    .flatMap(secretsIn);
  const name = (seat: Seat | null | undefined) => (typeof seat === 'number' ? isolated(replay.names[seat] ?? '') : '');
  const moveOf = (who: Seat) => all('declared').find((declared) => declared.who === who)?.move;

  /** An action as the words that follow "means to". */
  function aim(who: Seat, action: ActionName, on: Seat | null | undefined, move?: Action): string {
    const aims: Aims = on === who ? s.ownAims : s.aims;
    const { to, delta = 0, timer = null, prefer = [] } = move ?? {};
    const worded = aims[action]?.(name(on), {
      to: to === who ? 'actor' : to === on ? 'target' : { name: name(to) },
      flatters: delta > 0,
      timer,
      prefer: listOf(prefer.map(name)),
    });
    return worded ?? s.deeds[action];
  }

  return {
    ...step,
    replay,
    secrets,
    all,
    name,
    moveOf,
    aim,
    /** Null if it is `who` themselves, since a sentence then says "their own". */
    nameUnless: (who: Seat, seat: Seat) => (seat === who ? null : name(seat)),
    several: (seats: Seat[], label: (seat: Seat) => string = name) => ({
      names: listOf(seats.map((seat) => label(seat))),
      count: seats.length,
    }),

    /** Who had done this to that character today, in order, by the time of `until`. A season may double any role. */
    doers: (action: ActionName, on: Seat, until: Secret) =>
      today
        .slice(0, today.indexOf(until))
        .flatMap((deed) => (deed.type === 'did' && deed.do === action && deed.on === on ? deed.who : [])),

    /** The action that someone ends up with. Their declaration's details outlast a change of target. */
    finalAim(who: Seat, action: ActionName, on: Seat | null): string {
      const move = moveOf(who);
      return aim(who, action, on, move?.do === action ? { ...move, prefer: [] } : undefined);
    },

    placeOf: (seat: Seat): Place => all('out').find(({ who }) => who === seat)?.place ?? 'home',

    /** A line with this character's portrait beside it. */
    about(seat: Seat, text: string, turn?: Ink): StoryLine {
      const { role, side } = characterAt(step.before, seat);
      return { text, picture: portraitOf(role, side), ...(turn && { turn }) };
    },
  };
}

export type PhaseRecord = ReturnType<typeof recordOf>;
