import { seededDice } from '../../crypto/dice';
import {
  enqueue,
  noticesFor,
  refusalOf,
  type Declaration,
  type Dice,
  type Outcome,
  type Seat,
  type Shapes,
} from '../../engine/core';
import { ENGINES, GAME_IDS, newestRules, type GameId } from '../../engine/games';
import { ScenarioDecks } from './decks';
import { parse } from './document';
import { JsonField, quote } from './field';
import { MAX_REPORT_BYTES, MAX_TEXT_LENGTH, MAX_WORK, withCommas, workIn } from './limits';
import { readMove, type Context } from './move';

export type Report = Record<string, unknown>;

function checkPhase(phase: JsonField, { game, state, warn }: Context): string {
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

/** Goes on through a phase that has no moves, unless the scenario lists it as the `following` one. */
function pastOptionalPhase(
  outcome: Outcome<Shapes>,
  following: JsonField | undefined,
  { game, staging }: Context,
  dice: Dice,
): Outcome<Shapes> {
  const { phase, winner } = game.turn(outcome.state);
  if (winner || !staging.optionalPhases?.includes(phase.kind)) return outcome;
  if (following?.type === 'object' && following.get('phase').is(phase.kind)) return outcome;
  const { state, events } = game.resolve(outcome.state, [], dice);
  return { state, events: [...outcome.events, ...events] };
}

function playPhase(
  phase: JsonField,
  following: JsonField | undefined,
  context: Context,
  dice: Dice,
): { state: unknown; report: Report } {
  const { game, staging, state, names } = context;
  const kind = checkPhase(phase, context);
  const rigField = staging.rigFields[kind];
  phase.fields(['phase', 'moves', 'expect', ...(rigField ? [rigField] : [])]);
  // Expectations are for whoever reads the reports, but they must at least be an object.
  phase.get('expect').entries();

  let queue: Declaration[] = [];
  const refused: Seat[] = [];
  for (const [i, move] of phase.get('moves').items().entries()) {
    const next = readMove(move.called(`move ${i + 1}`, 2), context);
    if (refusalOf(game, state, queue, next)) refused.push(next.seat);
    else queue = enqueue(queue, next);
  }

  const rig = rigField ? phase.get(rigField) : undefined;
  const resolve = () =>
    rig?.given && staging.resolveRigged
      ? staging.resolveRigged(state, queue, dice, rig, names)
      : game.resolve(state, queue, dice);
  const outcome = game.turn(state).winner
    ? { state, events: [] }
    : pastOptionalPhase(resolve(), following, context, dice);

  const board = game.board(outcome.state);
  const toldTo = (seat: Seat) => noticesFor(outcome.events, seat).map((notice) => staging.named(notice, names));
  const report = {
    alive: staging.alive(board).map((seat) => names[seat]),
    winner: game.turn(outcome.state).winner,
    told: Object.fromEntries(names.map((name, seat) => [name, toldTo(seat)])),
    refused: [...refused, ...(staging.dropped?.(outcome) ?? [])].map((seat) => names[seat]),
    ...staging.report(board, kind, names, outcome.state),
  };
  return { state: outcome.state, report };
}

function diceFor(seed: JsonField): Dice {
  const text = !seed.given
    ? ''
    : seed.type === 'number'
      ? String(seed.number())
      : seed.shortText(MAX_TEXT_LENGTH, 'seed');
  return seededDice(new TextEncoder().encode(text));
}

function playScenario(
  scenario: JsonField,
  deckOf: (game: GameId, field: JsonField) => unknown,
  warn: Context['warn'],
  onReport: (report: Report) => void,
): Report[] {
  const id = scenario.get('game').oneOf(GAME_IDS, 'game');
  const game = newestRules(id);
  const { staging } = ENGINES[id];
  scenario.fields(['game', 'title', 'seed', 'seats', 'options', 'phases', ...staging.tableFields]);

  const seats = scenario.get('seats').entries();
  if (seats.length === 0) scenario.get('seats').fail('needs at least one seat, such as {"ann": ROLE}');
  const names = seats.map(([name]) => name.shortText(MAX_TEXT_LENGTH, 'name'));
  let state = staging.open({
    names,
    roles: seats.map(([, role]) => role),
    field: (name) => scenario.get(name),
    deck: () => deckOf(id, scenario.get('deck')),
  });

  const dice = diceFor(scenario.get('seed'));
  const phases = scenario.get('phases');
  if (!phases.given) phases.expected('a list of phases');
  const listed = phases.items().map((phase, i) => phase.called(`phase ${i + 1}`, 2));
  return listed.map((phase, i) => {
    const context = { game, staging, state, names, warn };
    const played = playPhase(phase, listed[i + 1], context, dice);
    state = played.state;
    onReport(played.report);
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
export function playFile(file: string, text: string, warn: Context['warn'], decks = new ScenarioDecks()): Report[][] {
  const source = { file, text };
  const tree = parse(source);
  const root = new JsonField(source, tree);
  const scenarios = root.type === 'array' ? root.items() : [root];
  if (scenarios.length === 0) root.fail('the list holds no scenario');
  const work = workIn(tree);
  if (work > MAX_WORK) {
    const sum = `seats × (phases + moves) comes to ${withCommas(work)}`;
    root.fail(`too much to play: ${sum}, and the limit is ${withCommas(MAX_WORK)}; split the file`);
  }

  let reportBytes = 0;
  function countReport(report: Report) {
    reportBytes += Buffer.byteLength(JSON.stringify(report));
    if (reportBytes > MAX_REPORT_BYTES)
      root.fail(`the reports take more than ${MAX_REPORT_BYTES / 1e6} MB; split the file`);
  }
  const deckOf = (game: GameId, field: JsonField) => decks.deckOf(game, field, file);
  return scenarios.map((scenario, i) => playScenario(titled(scenario, i + 1), deckOf, warn, countReport));
}
