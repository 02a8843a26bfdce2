/** One closed phase, with the look-ups that its sentences need. */
import type { ActionName, Cabin, Place, Secret } from '../../../../engine/cabin';
import { characterAt } from '../../../../engine/cabin/state';
import type { Seat } from '../../../../engine/core';
import type { Replay, Step } from '../../../../room/audit/types';
import type { Ink, StoryLine } from '../../../screens/game/story';
import { portraitOf } from '../art';
import { nameOf, namesOf } from '../formatters';
import { s } from './words';

export type Of<T extends Secret['type']> = Extract<Secret, { type: T }>;

const secretsIn = ({ events }: Step<Cabin>) => events.flatMap((event) => ('secret' in event ? event.secret : []));

export function recordOf(replay: Replay<Cabin>, step: Step<Cabin>) {
  const secrets = secretsIn(step);
  const all = <T extends Secret['type']>(type: T) => secrets.filter((secret): secret is Of<T> => secret.type === type);
  /** What was done in this phase, and in the night that it follows. */
  const deeds = replay.steps
    .slice(0, replay.steps.indexOf(step) + 1)
    .filter(({ before }) => before.phase.number === step.before.phase.number)
    .flatMap(secretsIn)
    .filter((secret) => secret.type === 'did');
  const name = (seat: Seat | null | undefined) => (typeof seat === 'number' ? nameOf(replay, seat) : '');
  const names = (seats: Seat[]) => namesOf(replay, seats);
  const moveOf = (who: Seat) => all('declared').find((declared) => declared.who === who)?.move;

  return {
    ...step,
    replay,
    secrets,
    all,
    name,
    names,

    /** The names of those who did this today, to that character if one is given. */
    doers: (action: ActionName, on?: Seat | null) =>
      names(deeds.flatMap((deed) => (deed.do === action && (on === undefined || deed.on === on) ? deed.who : []))),

    /** An action as the words that follow "means to". A declaration's details outlast a change of target. */
    aim(who: Seat, action: ActionName, on: Seat | null | undefined, prefer: Seat[] = []): string {
      const move = moveOf(who);
      const { to, delta = 0, timer = 1 } = move?.do === action ? move : {};
      return s.aims[action](name(on), {
        to: name(to),
        flatters: delta > 0,
        timer,
        prefer: prefer.map(name).join(', '),
      });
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
