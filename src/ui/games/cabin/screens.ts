import { cabin, type Ability, type Cabin, type Role, type SeasonProblem, type Side } from '../../../engine/cabin';
import type { CabinReason } from '../../../engine/cabin/reasons';
import { lazy } from '../../app/lazy.svelte';
import { screensOf } from '../../screens/game/screens';
import { portraitOf, SCENES } from './art';
import { auditFormatters } from './audit-formatters';
import { bulletin } from './bulletin';
import End from './End.svelte';
import { introOf } from './intro';
import Play from './Play.svelte';
import Rules from './Rules.svelte';
import Setup from './Setup.svelte';
import Table from './Table.svelte';
import { kindOf, phaseName, titleOf } from './formatters';
import { actions, balance, reasons, roles, season, sides, t } from './words';

export const screens = screensOf<Cabin>({
  Setup,
  Rules,
  setupPage: lazy(() => import('./season/SeasonPage.svelte'), 'cabin/seasons'),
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
  usualPlayers: 11,
  forecast: {
    games: 400,
    sides: () => [
      { id: 'graduates', ...balance.graduates },
      { id: 'baddies', ...balance.baddies },
    ],
  },
  auditFormatters,
  cardOf: ({ role, side }) => ({ picture: portraitOf(role, side), role: roles[role].name, side: sides[side].one }),
  phaseName,
  titleOf,
  sceneOf: ({ turn, board: { end } }) =>
    SCENES[end ? (end.winner === 'graduates' ? 'morning' : 'night') : kindOf({ turn })],
  moodOf({ turn, news }) {
    if (turn.winner) return 'end';
    if (news.some(({ type }) => type === 'died')) return 'loss';
    return kindOf({ turn }) === 'night' ? 'dusk' : 'dawn';
  },
  headlines: (table, { board, news }) => [
    ...bulletin(table, board, news).map(({ text }) => text),
    ...(board.end ? [`${sides[board.end.winner].wins}.`] : []),
  ],
  claimable: () => cabin.claims,
  claims: {
    role: (role) => t.iAm(roles[role as Role].name, role === 'classmate'),
    side: (name, side) => t.isOn[side as Side](name),
    action: (action) => actions[action as Ability].name,
    reason: (kind, parts) => reasons[kind as CabinReason](parts),
  },
  setupProblem: (problem) => season.problems[problem as SeasonProblem],
});
