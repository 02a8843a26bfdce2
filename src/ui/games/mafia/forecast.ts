/** What the lobby says of a deck: who can win with it, and what is wrong with it. */
import type { Mafia } from '../../../engine/mafia';
import { cardsFor, deckProblem, pilesFor, type DeckProblem, type Setup } from '../../../engine/mafia/deck';
import { endingsOf } from '../../../engine/mafia/scoring';
import { deckWarnings, type Warning } from '../../../engine/mafia/warnings';
import { lookAlike } from '../../../room/wire/text';
import { isolated } from '../../locales/format';
import type { Forecast, ForecastSide } from '../../screens/game/forecast';
import { abilityName, cardName, roleName } from './cards/wording';
import { sizesOf, tableFor } from './deck-summary';
import { balance as t, lobby } from './words';

export const setupProblem = (problem: string) => lobby.problems[problem as DeckProblem];

function sidesOf(setup: Setup, players: number): ForecastSide[] {
  const endings = endingsOf(cardsFor(setup, players)).filter((id) => id !== 'draw');
  return endings.map((id) => {
    if (id === 'town' || id === 'mafia') return { id, ...t[id] };
    const name = roleName(setup, id);
    return { id, name, isLoner: true, ...t.loner(isolated(name)) };
  });
}

function remedyFor(problem: DeckProblem, setup: Setup, players: number): string {
  if (problem === 'too-many-cards') return t.remedies.tooManyCards(cardsFor(setup, players).length - players);
  if (problem !== 'wrong-size') return t.remedies[problem];
  return typeof setup.deck === 'string' ? t.remedies.wrongSize(sizesOf(setup.deck), players) : '';
}

function tellWarning(warning: Warning): string {
  if (!('card' in warning)) return t.warnings[warning.is];
  const card = isolated(cardName(warning.card));
  return 'ability' in warning
    ? t.abilityWarnings[warning.is](card, isolated(abilityName(warning.ability)))
    : t.cardWarnings[warning.is](card);
}

/** The editor refuses a name that is taken, but a file can have two, and a card that ships has one in each language. */
function namesakesIn(setup: Setup, players: number): string[] {
  const names = pilesFor(setup, players).map(({ card }) => cardName(card));
  return names.filter((name, at) => names.findIndex((other) => lookAlike(name, other)) < at);
}

function warningsOf(setup: Setup, players: number): string[] {
  const problem = deckProblem(setup, players);
  if (problem) return [remedyFor(problem, setup, players)];
  const namesakes = namesakesIn(setup, players).map((name) => t.namesakes(isolated(name)));
  return [...deckWarnings(setup, players).map(tellWarning), ...namesakes];
}

export const forecast: Forecast<Mafia> = {
  games: 1000,
  tableFor,
  sides: sidesOf,
  listsDraw: true,
  warnings: warningsOf,
};
