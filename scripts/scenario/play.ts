import { seededDice } from '../../src/crypto/dice';
import { cabinStaging } from '../../src/engine/cabin/scenario';
import { enqueue, noticesFor, refusalOf, type Declaration, type Dice, type Seat } from '../../src/engine/core';
import type { Staging } from '../../src/engine/core/scenario';
import { forestStaging } from '../../src/engine/forest/scenario';
import { parse } from './document';
import { JsonField, quote } from './field';
import { readMove, type Reading } from './move';

const STAGINGS = { forest: forestStaging, cabin: cabinStaging } as const;
const GAME_IDS = Object.keys(STAGINGS) as (keyof typeof STAGINGS)[];

export type Report = Record<string, unknown>;

function checkPhase(phase: JsonField, { staging: { game }, state, warn }: Reading): string {
  if (phase.type !== 'object') phase.expected('a phase, such as {"phase": "night", "moves": []}');
  const { phase: due, winner } = game.turn(state);
  const kind = phase.get('phase').oneOf(Object.keys(game.phases), 'phase');
  if (winner) {
    // The dice can end a game early, so this is no fault of the file.
    warn(phase.remark(`warning: the game is already over, with winner ${quote(winner)}, so nothing happens`));
  } else if (kind !== due.kind) {
    phase.get('phase').fail(`expected ${quote(due.kind)}, found ${quote(kind)}; phases run from night 1, none skipped`);
  }
  return kind;
}

function playPhase(phase: JsonField, reading: Reading, dice: Dice): { state: unknown; report: Report } {
  const { staging, state, names } = reading;
  const { game } = staging;
  const kind = checkPhase(phase, reading);
  const rigField = staging.rigFields[kind];
  phase.fields(['phase', 'moves', 'expect', ...(rigField ? [rigField] : [])]);
  // Expectations are for whoever reads the reports, but they must at least be an object.
  phase.get('expect').entries();

  let queue: Declaration[] = [];
  const refused: Seat[] = [];
  for (const [i, move] of phase.get('moves').items().entries()) {
    const next = readMove(move.called(`move ${i + 1}`, 2), reading);
    if (refusalOf(game, state, queue, next)) refused.push(next.seat);
    else queue = enqueue(queue, next);
  }

  const rig = rigField ? phase.get(rigField) : undefined;
  const resolve = () =>
    rig?.given && staging.resolveRigged
      ? staging.resolveRigged(state, queue, dice, rig, names)
      : game.resolve(state, queue, dice);
  const outcome = game.turn(state).winner ? { state, events: [] } : resolve();

  const board = game.board(outcome.state);
  const toldTo = (seat: Seat) => noticesFor(outcome.events, seat).map((notice) => staging.named(notice, names));
  const report = {
    alive: staging.alive(board).map((seat) => names[seat]),
    winner: game.turn(outcome.state).winner,
    told: Object.fromEntries(names.map((name, seat) => [name, toldTo(seat)])),
    refused: [...refused, ...(staging.dropped?.(outcome) ?? [])].map((seat) => names[seat]),
    ...staging.report(board, kind, names),
  };
  return { state: outcome.state, report };
}

function diceFor(seed: JsonField): Dice {
  const text = !seed.given ? '' : seed.type === 'number' ? String(seed.number()) : seed.text();
  return seededDice(new TextEncoder().encode(text));
}

function playScenario(scenario: JsonField, warn: Reading['warn']): Report[] {
  const staging: Staging = STAGINGS[scenario.get('game').oneOf(GAME_IDS, 'game')];
  scenario.fields(['game', 'title', 'seed', 'seats', 'options', 'phases', ...staging.tableFields]);

  const seats = scenario.get('seats').entries();
  if (seats.length === 0) scenario.get('seats').fail('needs at least one seat, such as {"ann": ROLE}');
  const names = seats.map(([name]) => name.text());
  let state = staging.open({ names, roles: seats.map(([, role]) => role), field: (name) => scenario.get(name) });

  const dice = diceFor(scenario.get('seed'));
  const phases = scenario.get('phases');
  if (!phases.given) phases.expected('a list of phases');
  return phases.items().map((phase, i) => {
    const played = playPhase(phase.called(`phase ${i + 1}`, 2), { staging, state, names, warn }, dice);
    state = played.state;
    return played.report;
  });
}

function titled(scenario: JsonField, number: number): JsonField {
  const numbered = scenario.called(`scenario ${number}`);
  if (scenario.type !== 'object') numbered.expected('a scenario: an object with "game", "seats" and "phases"');
  const title = numbered.get('title');
  return title.given ? scenario.called(`scenario ${number} (${quote(title.text())})`) : numbered;
}

/** The reports of each scenario in a file's text. Throws BrokenFile at the first fault. */
export function playFile(file: string, text: string, warn: Reading['warn']): Report[][] {
  const source = { file, text };
  const root = new JsonField(source, parse(source));
  const scenarios = root.type === 'array' ? root.items() : [root];
  if (scenarios.length === 0) root.fail('the list holds no scenario');
  return scenarios.map((scenario, i) => playScenario(titled(scenario, i + 1), warn));
}
