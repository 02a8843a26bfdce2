/** Tells one night from its secret events. It goes by effects, so an invented card is told like one that ships. */
import { leaders } from '../../../../engine/core';
import { has, isThreat, SUSPECT, targetCountOf, type Ability } from '../../../../engine/mafia/card';
import { visitsOf, type Act } from '../../../../engine/mafia/night/act';
import { isMeeting } from '../../../../engine/mafia/night/menu';
import type { Mafia } from '../../../../engine/mafia/types';
import type { Step } from '../../../../room/audit/types';
import { days as d } from '../../../locales/story';
import type { Arrow, Ink, StoryLine } from '../../../screens/game/story';
import { hunchOf } from '../../../screens/story/course';
import type { Told } from '../../../screens/story/narrator';
import { tellDawn } from './dawn';
import { tellDeed } from './deeds';
import { tellIntroductions } from './introductions';
import type { TownNarrator } from './narrator';
import { namedBy, recordOf, type NightRecord } from './record';
import { s } from './words';

/** The acts of each group that had to agree on an attack. Whoever went comes first. */
function plotsOf({ acts }: NightRecord): Act[][] {
  const hasStayedHome = ({ deed }: Act) => deed.stopped?.how === 'stayed-home';
  return acts
    .filter((act) => act.ability.joint && !hasStayedHome(act))
    .map((sent) => [sent, ...acts.filter((act) => hasStayedHome(act) && act.deed.stopped?.by === sent.deed.by)]);
}

/** Attacks are told first, then what meddled with them, then what stood in their way, and findings last. */
const ACTS_IN_ORDER = [
  { effects: ['attack'], ink: 'bad' },
  { effects: ['swap', 'block', 'redirect', 'disguise'], ink: 'accent' },
  { effects: ['protect', 'guard'], ink: 'good' },
] as const;

function kindOf(ability: Ability): { rank: number; ink: Ink } {
  const rank = ACTS_IN_ORDER.findIndex(({ effects }) => effects.some((effect) => has(ability, effect)));
  return { rank: rank < 0 ? ACTS_IN_ORDER.length : rank, ink: ACTS_IN_ORDER[rank]?.ink ?? 'text' };
}

function tellActs(narrator: TownNarrator, night: NightRecord): StoryLine[] {
  const tell = (act: Act) => tellDeed(narrator, night, act);
  const plots = plotsOf(night).flatMap((plot) => {
    const tied = leaders(plot.map((act) => [namedBy(act), 1]));
    return [...(tied.length > 1 ? [{ text: s.split(narrator.name(...tied)) }] : []), ...plot.map(tell)];
  });
  const alone = night.acts.filter(({ ability }) => !ability.joint);
  return [...plots, ...alone.sort((a, b) => kindOf(a.ability).rank - kindOf(b.ability).rank).map(tell)];
}

/** Those who had an ability to use, and declared nothing. */
function tellIdle({ replay, livingIn, about, titled }: TownNarrator, { before, queue }: NightRecord): StoryLine[] {
  return livingIn(before)
    .filter((seat) => !queue.some((declaration) => declaration.seat === seat))
    .filter((seat) => replay.game.menu(before, seat).actions.some((one) => one.do !== SUSPECT && !one.unavailable))
    .map((seat) => about(seat, d.idle(titled(seat))));
}

/** A solid arrow to each seat that was visited, and a dashed one to each that was named and never reached. */
function arrowsOf(act: Act): Arrow[] {
  const { ability, deed } = act;
  const visited = deed.stopped ? [] : visitsOf(act);
  const missed = deed.named.slice(0, targetCountOf(ability)).filter((seat) => !visited.includes(seat));
  const arrow = (way: Arrow['way']) => (to: number) => ({ from: deed.by, to, way, ink: kindOf(ability).ink });
  return [...missed.map(arrow('thwarted')), ...visited.map(arrow('went'))];
}

export function tellNight(narrator: TownNarrator, step: Step<Mafia>): Told {
  const { name, about, cardOf } = narrator;
  const night = recordOf(step);
  const { number } = step.before.phase;
  const nightfall = { text: s.nightfall[(number - 1) % s.nightfall.length] ?? '' };
  const isTruce = isMeeting(step.before);
  const moves = isTruce ? [{ text: s.truce }] : [...tellActs(narrator, night), ...tellIdle(narrator, night)];
  const hunches = night.suspicions.map((hunch) => {
    const worth = hunchOf(hunch, (seat) => isThreat(cardOf(seat)));
    return about(hunch.by, s.suspects(name(hunch.by), name(hunch.on)), worth);
  });
  return {
    passages: [
      { heading: s.headings.introductions, lines: number === 1 ? tellIntroductions(narrator) : [] },
      { heading: d.headings.dark, lines: [nightfall, ...moves] },
      { heading: d.headings.hunches, lines: hunches },
      { heading: d.headings.dawn, lines: isTruce ? [] : tellDawn(narrator, night) },
    ],
    arrows: [
      ...night.suspicions.map(({ by, on }): Arrow => ({ from: by, to: on, way: 'afar', ink: 'dim' })),
      ...night.acts.flatMap(arrowsOf),
    ],
    legend: d.legend,
  };
}
