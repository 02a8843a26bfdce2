import { forest } from '../../../engine/forest';
import type { DeckProblem } from '../../../engine/forest/deck';
import type { Role, Team, Winner } from '../../../engine/forest/names';
import type { ForestReason } from '../../../engine/forest/reasons';
import type { Forest } from '../../../engine/forest/types';
import { lazy } from '../../app/lazy.svelte';
import { screensOf } from '../../screens/game/screens';
import { moodOf } from '../../screens/night-and-day/formatters';
import { PORTRAITS, SCENES } from './art';
import { auditFormatters } from './audit-formatters';
import End from './End.svelte';
import { causeOf, phaseName, tellNews, titleOf } from './formatters';
import { introOf } from './intro';
import Play from './Play.svelte';
import Rules from './Rules.svelte';
import Setup from './Setup.svelte';
import Table from './Table.svelte';
import { t, balance, reasons } from './words';

export const screens = screensOf<Forest>({
  Setup,
  Rules,
  Play,
  Table,
  End,
  story: lazy(() => import('./story')),
  scores: lazy(() => import('./scores')),
  brief: lazy(() => import('./brief')),
  master: lazy(() => import('./master')),
  intro: introOf,
  presenter: lazy(() => import('./presenter')),
  tips: lazy(() => import('./tips')),
  usualPlayers: 7,
  forecast: {
    games: 1000,
    sides: () => [
      { id: 'herbivores', ...balance.herbivores },
      { id: 'predators', ...balance.predators },
    ],
  },
  auditFormatters,
  cardOf: ({ role, team }) => ({ picture: PORTRAITS[role], role: t.roles[role], side: t.teams[team] }),
  phaseName,
  titleOf,
  sceneOf: ({ turn }) =>
    SCENES[(turn.winner ? turn.winner === 'predators' : turn.phase.kind === 'night') ? 'night' : 'day'],
  moodOf,
  headlines(table, { turn, board, news }) {
    const winner = turn.winner as Winner | null;
    const ending = winner ? [causeOf(winner, board), `${t.winners[winner]}.`] : [];
    return [...news.flatMap((item) => tellNews(table, item) ?? []), ...ending];
  },
  claimable: () => forest.claims,
  claims: {
    role: (role) => t.iAm(t.roles[role as Role], role === 'hare'),
    side: (name, side) => t.team[side as Team](name),
    action: (action) => action,
    reason: (kind, parts) => reasons[kind as ForestReason](parts),
  },
  setupProblem: (problem) => t.problems[problem as DeckProblem],
});
