/** The course of a game of nights and days: its chapters, its hunches, its chart's moments and its climax. */
import type { Phase, Seat } from '../../../engine/core';
import type { Step } from '../../../room/audit/types';
import { days as d } from '../../locales/story';
import type { Chapter, Moment } from '../game/story';
import { tellDay } from './day';
import type { DayShapes, Narrator, Told } from './narrator';

interface Staging<S extends DayShapes> {
  titleOf: (phase: Phase) => string;
  scenes: Record<'night' | 'day', string>;
  tellNight: (step: Step<S>) => Told;
}

export const chaptersOf = <S extends DayShapes>(narrator: Narrator<S>, { titleOf, scenes, tellNight }: Staging<S>) =>
  narrator.replay.steps.map((step): Chapter => {
    const { phase } = step.before;
    return phase.kind === 'night'
      ? { title: titleOf(phase), scene: scenes.night, ...tellNight(step) }
      : { title: titleOf(phase), scene: scenes.day, ...tellDay(narrator, step) };
  });

/** What a suspicion was worth. `hides` says whether a seat is one of those whom the table is looking for. */
export const hunchOf = ({ by, on }: { by: Seat; on: Seat }, hides: (seat: Seat) => boolean) =>
  d.hunch[hides(by) ? 'bluff' : hides(on) ? 'right' : 'wrong'];

interface Measures<S extends DayShapes> {
  /** The seats that each of the chart's lines counts while they live. */
  sides: ((seat: Seat) => boolean)[];
  /** `played` is the steps that led to the state. */
  levelOf: (seat: Seat, state: S['state'], played: Step<S>[]) => number;
}

export function momentsOf<S extends DayShapes>({ replay, livingIn }: Narrator<S>, { sides, levelOf }: Measures<S>) {
  const { dealt, steps } = replay;
  return [dealt, ...steps.map(({ after }) => after)].map((state, at): Moment => {
    const [living, played] = [livingIn(state), steps.slice(0, at)];
    return {
      tick: state.phase.kind === 'night' && !state.winner ? String(state.phase.number) : null,
      counts: sides.map((isOnSide) => living.filter(isOnSide).length),
      seats: livingIn(dealt).map((seat) => ({
        standing: living.includes(seat) ? 'free' : 'gone',
        level: levelOf(seat, state, played),
      })),
    };
  });
}

/** The chapter in which most of the losers left, and the latest of equals. Until someone has won, all are losers. */
export function climaxOf<S extends DayShapes>({ replay, livingIn }: Narrator<S>, isLoser: (seat: Seat) => boolean) {
  const losers = (state: S['state']) => livingIn(state).filter(isLoser).length;
  const losses = replay.steps.map(({ before, after }) => losers(before) - losers(after));
  return losses.lastIndexOf(Math.max(1, ...losses)) + 1 || null;
}
