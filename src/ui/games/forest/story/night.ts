/** Tells one night from its declarations and events. */
import { actionsIn, leaders, newsIn, type Seat } from '../../../../engine/core';
import { TEAMS, THEFTS_TO_LEAVE, type ActionName } from '../../../../engine/forest/names';
import type { Deed, Forest } from '../../../../engine/forest/types';
import type { Step } from '../../../../room/audit/types';
import { listOf } from '../../../locales/format';
import { days as d } from '../../../locales/story';
import type { Arrow, StoryLine } from '../../../screens/game/story';
import { hunchOf } from '../../../screens/story/course';
import type { Narrator, Told } from '../../../screens/story/narrator';
import { ACTION_INKS } from '../art';
import { tellNews } from '../formatters';
import { s } from './words';

const deedsOf = ({ events }: Step<Forest>) =>
  events.flatMap((event) => ('secret' in event && event.secret.type !== 'ballots' ? event.secret : []));

export function tellNight({ replay, name, about, departure }: Narrator<Forest>, step: Step<Forest>): Told {
  const { before, events } = step;
  const isPredator = (seat: Seat) => TEAMS[before.animals[seat]?.role ?? 'hare'] === 'predators';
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
    const { type, effect } = pick;
    if (type === 'suspect') return hunchOf(pick, isPredator);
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
    if (item.type === 'left') return departure(item.who, 'night', starved(item.who));
    if (item.type !== 'eaten') return { text: tellNews(replay, item) ?? '' };
    return departure(
      item.who,
      'night',
      s.eaten(name(item.who), name(...bites.flatMap(({ by, on }) => (on === prey ? by : [])))),
    );
  });

  return {
    passages: [
      {
        heading: d.headings.dark,
        lines: [
          ...tell((type) => type === 'eat'),
          ...(tied.length > 1 ? [{ text: s.split(name(...tied)) }] : []),
          ...tell((type) => type !== 'eat' && type !== 'suspect'),
          ...idle.map(({ seat }) => about(seat, d.idle(name(seat)))),
        ],
      },
      { heading: d.headings.hunches, lines: tell((type) => type === 'suspect') },
      { heading: d.headings.dawn, lines: dawn },
    ],
    arrows: picks.map((pick): Arrow => {
      const failed = !wasDone(pick) || (pick.type === 'eat' && pick.on !== prey);
      const way = pick.type === 'suspect' ? 'afar' : failed ? 'thwarted' : 'went';
      return { from: pick.by, to: pick.on, way, ink: ACTION_INKS[pick.type] };
    }),
    legend: d.legend,
  };
}
