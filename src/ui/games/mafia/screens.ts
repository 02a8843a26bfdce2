import { mafia } from '../../../engine/mafia';
import type { Team } from '../../../engine/mafia/card';
import { pilesFor } from '../../../engine/mafia/deck';
import type { MafiaReason } from '../../../engine/mafia/reasons';
import type { Mafia } from '../../../engine/mafia/types';
import { lazy } from '../../app/lazy.svelte';
import { isolated } from '../../locales/format';
import { screensOf } from '../../screens/game/screens';
import { moodOf } from '../../screens/night-and-day/formatters';
import { SCENES } from './art';
import { auditFormatters } from './audit-formatters';
import { portraitOf } from './cards/portrait';
import { roleName, teamName } from './cards/wording';
import { USUAL_PLAYERS } from './deck-summary';
import End from './End.svelte';
import { forecast, setupProblem } from './forecast';
import { causeOf, phaseName, tellNews, titleOf, winnerTitle } from './formatters';
import { introOf } from './intro';
import Play from './Play.svelte';
import Rules from './Rules.svelte';
import Setup from './Setup.svelte';
import Table from './Table.svelte';
import { reasons, t } from './words';

export const screens = screensOf<Mafia>({
  Setup,
  Rules,
  setupPage: lazy(() => import('./editor/DeckPage.svelte'), 'mafia/editor'),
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
  usualPlayers: USUAL_PLAYERS,
  forecast,
  auditFormatters,
  cardOf: ({ role, team }, setup) => ({
    picture: portraitOf(setup, role),
    role: roleName(setup, role),
    side: teamName(team),
  }),
  phaseName,
  titleOf,
  sceneOf: ({ turn }) => SCENES[(turn.winner ? turn.winner !== 'town' : turn.phase.kind === 'night') ? 'night' : 'day'],
  moodOf,
  headlines(table, { turn: { winner }, board, news }) {
    const ending = winner ? [causeOf(table, winner, board), `${winnerTitle(table.setup, winner)}.`] : [];
    return [...news.flatMap((item) => tellNews(table, item) ?? []), ...ending];
  },
  claimable: (setup, players) => ({ ...mafia.claims, roles: pilesFor(setup, players).map(({ card }) => card.id) }),
  claims: {
    role: (role, setup) => t.iAm(isolated(roleName(setup, role))),
    side: (name, side) => t.side[side as Team](name),
    action: (action) => action,
    reason: (kind, parts) => reasons[kind as MafiaReason](parts),
  },
  setupProblem,
});
