/** Tells one night or day from its declarations and events. */
import { actionsIn, leaders, newsIn, type CastBallot, type Seat } from '../../../../engine/core';
import { ballotsOf } from '../../../../engine/forest/day';
import { TEAMS, THEFTS_TO_LEAVE, type ActionName } from '../../../../engine/forest/names';
import type { Deed, Forest } from '../../../../engine/forest/types';
import type { Replay, Step } from '../../../../room/audit/types';
import { listOf } from '../../../locales/format';
import type { Arrow, Chapter, StoryLine } from '../../../screens/game/story';
import { ACTION_INKS, PORTRAITS } from '../art';
import { namesOf, tellNews } from '../formatters';
import { t } from '../words';
import { s } from './words';

type Told = Pick<Chapter, 'passages' | 'arrows' | 'legend'>;

const deedsOf = ({ events }: Step<Forest>) =>
  events.flatMap((event) => ('secret' in event && event.secret.type !== 'ballots' ? event.secret : []));

function castOf(replay: Replay<Forest>) {
  const roleOf = (seat: Seat) => replay.dealt.animals[seat]?.role ?? 'hare';
  const about = (seat: Seat, ...sentences: string[]): StoryLine => ({
    text: sentences.filter(Boolean).join(' '),
    picture: PORTRAITS[roleOf(seat)],
  });
  return {
    roleOf,
    about,
    name: (...seats: Seat[]) => namesOf(replay, seats),
    departure: (seat: Seat, how: string): StoryLine => ({
      ...about(seat, how, t.roleWas(t.roles[roleOf(seat)])),
      turn: 'bad',
    }),
  };
}

export function tellNight(replay: Replay<Forest>, step: Step<Forest>): Told {
  const { name, roleOf, about, departure } = castOf(replay);
  const { before, events } = step;
  const deeds = deedsOf(step);
  const news = newsIn(events);
  const prey = news.flatMap((item) => (item.type === 'eaten' ? item.who : []))[0];
  const wasDone = ({ by }: Deed) => deeds.some((deed) => deed.by === by);
  // Whoever is eaten never acts, so only the queue still has their pick.
  const picks = [
    ...deeds,
    ...actionsIn(step.queue)
      .map(({ seat, move }): Deed => ({ type: move.do as ActionName, by: seat, on: move.on ?? seat, effect: null }))
      .filter((pick) => !wasDone(pick)),
  ];

  function outcome(pick: Deed): string {
    const { type, by, on, effect } = pick;
    if (type === 'suspect') return TEAMS[roleOf(by)] === 'predators' ? s.bluff : s.hunch[TEAMS[roleOf(on)]];
    if (!wasDone(pick)) return s.tooLate;
    return effect ? s.effects[effect] : '';
  }
  const tell = (test: (type: ActionName) => boolean) =>
    picks
      .filter(({ type }) => test(type))
      .map((pick) => about(pick.by, s.meant[pick.type](name(pick.by), name(pick.on)), outcome(pick)));

  const bites = deeds.filter(({ type }) => type === 'eat');
  const tied = leaders(bites.map(({ on }) => [on, 1]));
  const idle = before.animals.filter(
    ({ seat }) =>
      !picks.some(({ by }) => by === seat) &&
      replay.game.menu(before, seat).actions.some((one) => one.do !== 'suspect'),
  );

  function starved(who: Seat): string {
    const thefts = replay.steps
      .slice(0, replay.steps.indexOf(step) + 1)
      .flatMap((night) =>
        deedsOf(night).flatMap(({ type, by, on }) =>
          type === 'rob' && on === who ? { by, ...night.before.phase } : [],
        ),
      )
      .slice(-THEFTS_TO_LEAVE);
    return s.left(name(who), name(thefts[0]?.by ?? who), listOf(thefts.map(({ number }) => String(number))));
  }
  const dawn = news.map((item): StoryLine => {
    if (item.type === 'left') return departure(item.who, starved(item.who));
    if (item.type !== 'eaten') return { text: tellNews(replay, item) ?? '' };
    return departure(
      item.who,
      s.eaten(name(item.who), name(...bites.flatMap(({ by, on }) => (on === prey ? by : [])))),
    );
  });

  return {
    passages: [
      {
        heading: s.headings.dark,
        lines: [
          ...tell((type) => type === 'eat'),
          ...(tied.length > 1 ? [{ text: s.split(name(...tied)) }] : []),
          ...tell((type) => type !== 'eat' && type !== 'suspect'),
          ...idle.map(({ seat }) => about(seat, s.idle(name(seat)))),
        ],
      },
      { heading: s.headings.hunches, lines: tell((type) => type === 'suspect') },
      { heading: s.headings.dawn, lines: dawn },
    ],
    arrows: picks.map((pick): Arrow => {
      const failed = !wasDone(pick) || (pick.type === 'eat' && pick.on !== prey);
      const way = pick.type === 'suspect' ? 'afar' : failed ? 'thwarted' : 'went';
      return { from: pick.by, to: pick.on, way, ink: ACTION_INKS[pick.type] };
    }),
    legend: s.legend,
  };
}

/** The departure of whoever a vote chose, if this step ends in one. */
function exileLines(replay: Replay<Forest>, { events }: Step<Forest>, ballots: CastBallot[]): StoryLine[] {
  const { name, departure } = castOf(replay);
  return newsIn(events).flatMap((item) => {
    if (item.type !== 'exiled') return [];
    const votes = ballots.filter(({ vote }) => vote === item.who).length;
    return departure(item.who, s.exiled(name(item.who), votes, ballots.length));
  });
}

export function tellLastWords(replay: Replay<Forest>, step: Step<Forest>): Told {
  const vote = replay.steps[replay.steps.indexOf(step) - 1];
  const lines = exileLines(replay, step, ballotsOf(vote?.events ?? []));
  return { passages: [{ heading: s.headings.dusk, lines }], arrows: [], legend: {} };
}

/** A day's vote or its run-off. Secret ballots are told like open ones. */
export function tellVote(replay: Replay<Forest>, step: Step<Forest>): Told {
  const { name, about } = castOf(replay);
  const { before, after, events } = step;
  const news = newsIn(events);
  const ballots = ballotsOf(events);
  const chosen = news.flatMap((item) =>
    item.type === 'exiled' ? item.who : item.type === 'last-words' ? item.speaker : [],
  )[0];
  const votersFor = (seat: Seat) => ballots.flatMap(({ by, vote }) => (vote === seat ? by : []));
  const named = [...new Set(ballots.map(({ vote }) => vote))].sort((a, b) => votersFor(b).length - votersFor(a).length);
  const silent = before.animals.flatMap(({ seat, gone }) =>
    gone || ballots.some(({ by }) => by === seat) ? [] : seat,
  );

  const votes = named.map((seat) => about(seat, s.votes(name(seat), name(...votersFor(seat)), votersFor(seat).length)));
  if (silent.length > 0) votes.push({ text: s.abstained(name(...silent)) });
  const outcome = news.flatMap((item): StoryLine[] =>
    item.type === 'no-exile' || item.type === 'runoff' || item.type === 'last-words'
      ? [{ text: tellNews(replay, item) ?? '' }]
      : [],
  );
  const isDayOver = after.phase.kind === 'night' || after.winner !== null;

  return {
    passages: [
      { heading: before.houseRules.secretBallot ? s.headings.secretVote : s.headings.vote, lines: votes },
      {
        heading: isDayOver ? s.headings.dusk : s.headings.count,
        lines: [...outcome, ...exileLines(replay, step, ballots)],
      },
    ],
    arrows: ballots.map(({ by, vote }) => ({
      from: by,
      to: vote,
      way: 'went',
      ink: vote === chosen ? 'accent' : 'dim',
    })),
    legend: { went: s.voted },
  };
}
