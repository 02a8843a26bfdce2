/** Tells a vote, a run-off or last words. Secret ballots are told like open ones. */
import { ballotsIn, leaders, newsIn, totalsOf, type DayNews, type Seat } from '../../../engine/core';
import type { Step } from '../../../room/audit/types';
import { listOf } from '../../locales/format';
import { days as d } from '../../locales/story';
import type { StoryLine } from '../game/story';
import type { DayShapes, Narrator, Told } from './narrator';

/** The game's own news of the day is among these too, and matches none of their types. */
const dayNewsOf = <S extends DayShapes>({ events }: Step<S>) => newsIn(events) as DayNews[];

/** The ballots of a vote, and the weight that each seat got. */
export function tallyOf<S extends DayShapes>({ weightOf = () => 1 }: Narrator<S>, { queue }: Step<S>) {
  const ballots = ballotsIn(queue).map(({ seat, move }) => ({
    by: seat,
    vote: Number(move.vote),
    weight: weightOf(seat),
  }));
  const totals = totalsOf(ballots.map(({ vote, weight }) => [vote, weight]));
  return { ballots, against: (seat: Seat) => totals.get(seat) ?? 0 };
}

const leaversIn = <S extends DayShapes>({ livingIn }: Narrator<S>, { before, after }: Step<S>) =>
  livingIn(before).filter((seat) => !livingIn(after).includes(seat));

/** The departure of whoever `vote` chose, if `step` ends in it. */
function exileLines<S extends DayShapes>(narrator: Narrator<S>, step: Step<S>, vote: Step<S>): StoryLine[] {
  const { name, departure } = narrator;
  const { ballots, against } = tallyOf(narrator, vote);
  const all = ballots.reduce((sum, { weight }) => sum + weight, 0);
  const isByLot = dayNewsOf(vote).some(({ type }) => type === 'lot');
  return leaversIn(narrator, step).map((seat) =>
    departure(seat, 'exile', isByLot ? d.exiledByLot(name(seat)) : d.exiled(name(seat), against(seat), all)),
  );
}

/** A turning point, if equal ballots would have put others in the lead. */
function weightLines<S extends DayShapes>(narrator: Narrator<S>, step: Step<S>): StoryLine[] {
  const { name, about } = narrator;
  const { ballots } = tallyOf(narrator, step);
  const byWeight = leaders(ballots.map(({ vote, weight }) => [vote, weight]));
  const byHands = leaders(ballots.map(({ vote }) => [vote, 1]));
  const areBothTies = byWeight.length !== 1 && byHands.length !== 1;
  const isTieFinal = dayNewsOf(step).some(({ type }) => type === 'no-exile');
  if (byWeight.join() === byHands.join() || (areBothTies && isTieFinal)) return [];

  const uneven = ballots.filter(({ vote, weight }) => weight !== 1 && [...byWeight, ...byHands].includes(vote));
  const weights = [...new Set(uneven.map(({ weight }) => weight))].map((weight) => {
    const voters = uneven.flatMap((ballot) => (ballot.weight === weight ? ballot.by : []));
    return d.weighs(name(...voters), voters.length, weight);
  });
  const sentences = [
    d.weightDecides(weights.join('; ')),
    d.byHands(name(...byHands), byHands.length),
    d.byWeight(name(...byWeight), byWeight.length),
  ];
  return uneven.slice(0, 1).map(({ by }) => ({ ...about(by, ...sentences), turn: 'accent' }));
}

function tellVote<S extends DayShapes>(narrator: Narrator<S>, step: Step<S>): Told {
  const { name, about, announce, livingIn } = narrator;
  const { before, after } = step;
  const news = dayNewsOf(step);
  const { ballots, against } = tallyOf(narrator, step);
  const chosen = news.find((item) => item.type === 'last-words')?.speaker ?? leaversIn(narrator, step)[0];
  const named = [...new Set(ballots.map(({ vote }) => vote))].sort((a, b) => against(b) - against(a));
  const silent = livingIn(before).filter((seat) => !ballots.some(({ by }) => by === seat));

  const votes = named.map((seat) => {
    const voters = ballots
      .filter(({ vote }) => vote === seat)
      .map(({ by, weight }) => (weight === 1 ? name(by) : `${name(by)}\u00a0(×${weight})`));
    return about(seat, d.votes(name(seat), listOf(voters), against(seat)));
  });
  if (silent.length > 0) votes.push({ text: d.abstained(name(...silent)) });
  const outcome = news.flatMap((item): StoryLine[] => {
    if (item.type === 'lot') return [{ text: d.lot(name(...item.tied), name(chosen ?? -1)) }];
    const isSaid = item.type === 'no-exile' || item.type === 'runoff' || item.type === 'last-words';
    return isSaid ? [{ text: announce(item) ?? '' }] : [];
  });
  const isDayOver = after.phase.kind === 'night' || after.winner !== null;

  return {
    passages: [
      { heading: before.houseRules.secretBallot ? d.headings.secretVote : d.headings.vote, lines: votes },
      {
        heading: isDayOver ? d.headings.dusk : d.headings.count,
        lines: [...weightLines(narrator, step), ...outcome, ...exileLines(narrator, step, step)],
      },
    ],
    arrows: ballots.map(({ by, vote }) => ({
      from: by,
      to: vote,
      way: 'went',
      ink: vote === chosen ? 'accent' : 'dim',
    })),
    legend: { went: d.voted },
  };
}

export function tellDay<S extends DayShapes>(narrator: Narrator<S>, step: Step<S>): Told {
  if (step.before.phase.kind !== 'last-words') return tellVote(narrator, step);
  const { steps } = narrator.replay;
  const lines = exileLines(narrator, step, steps[steps.indexOf(step) - 1] ?? step);
  return { passages: [{ heading: d.headings.dusk, lines }], arrows: [], legend: {} };
}
