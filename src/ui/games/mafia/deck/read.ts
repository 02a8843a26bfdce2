/** Reads a deck from JSON. Files, links and the commands all come through here. */
import type { Node } from 'jsonc-parser';
import { DeckFieldsSchema, type Deck } from '../../../../engine/mafia/deck';
import { deckFaults } from '../../../../engine/mafia/faults';
import { cleanLine } from '../../../../room/wire/text';
import { parseJson, placeIn, propertiesOf } from '../../../setup-files/json';
import { folded, nearest } from '../../../setup-files/spelling';
import { fieldsAt, isGiven, spotOf, valueAt, WrongValue, type Path, type Spot } from '../../../setup-files/values';
import { FORMAT, GAME, refuse, VERSION, type Cause, type Reading, type Refusal } from './format';
import { cardsAt, fail } from './read-cards';
import { rolesAt } from './read-roles';
import { tidy } from './tidy';

const FIELDS = ['$schema', 'format', 'version', 'game', 'name', 'roles', 'cards'] as const;

/** One step down, as the readers take it: a field in any spelling, and a single item without its brackets. */
function childOf(node: Node | undefined, step: Path[number]): Node | undefined {
  if (!node) return undefined;
  if (typeof step === 'number') return node.type === 'array' ? node.children?.[step] : node;
  return propertiesOf(node).find(({ name }) => folded(name) === folded(step))?.value;
}

const nodeAt = (tree: Node, path: Path) => path.reduce<Node | undefined>(childOf, tree);

/** The value at a path. For one that is left out, the place is that of the nearest thing around it. */
function spotAt(tree: Node, path: Path): Spot {
  const node = nodeAt(tree, path);
  return { node, path, offset: node?.offset ?? spotAt(tree, path.slice(0, -1)).offset };
}

/**
 * The header is checked first, since another kind of file, or a newer one, has fields that would be taken for mistakes.
 * Someone who types a deck may leave it out.
 */
function checkHeader(tree: Node): void {
  const [format, version, game] = [spotAt(tree, ['format']), spotAt(tree, ['version']), spotAt(tree, ['game'])];
  const says = (spot: Spot, word: string) => !isGiven(spot) || folded(String(spot.node?.value)) === folded(word);
  // A misspelt field counts, so that it is pointed out.
  const hasDeck = propertiesOf(tree).some(({ name }) => nearest(name, ['roles', 'cards']) !== undefined);
  if (!says(format, FORMAT) || !(isGiven(format) || hasDeck)) fail(format, { is: 'not-a-deck' });
  if (!says(game, GAME)) fail(game, { is: 'other-game' });
  if (!version.node || !isGiven(version)) return;
  const number = /^\s*\d{1,9}(\.0)?\s*$/.test(String(version.node.value)) ? Number(version.node.value) : 0;
  if (number < 1) fail(version, { is: 'no-version' });
  if (number > VERSION) fail(version, { is: 'newer', version: number });
}

function deckIn(tree: Node): Deck {
  checkHeader(tree);
  const fields = fieldsAt(spotOf(tree), FIELDS);
  const name = valueAt(fields.name, DeckFieldsSchema.entries.name);
  const read = cardsAt(fields.cards);
  const cards = read.map(({ card }) => card);
  const [fault] = deckFaults({ roles: {}, cards });
  if (fault) fail(spotAt(tree, fault.path), { is: 'fault', fault: fault.cause });
  return tidy({ name, roles: rolesAt(fields.roles, read), cards });
}

/** What the file calls the card or the ability at this path. */
function nameAt(tree: Node, path: Path): string | undefined {
  if (typeof path.at(-1) !== 'number') return undefined;
  const names: unknown[] = ['name', 'id'].map((field): unknown => nodeAt(tree, [...path, field])?.value);
  return names.find((name): name is string => typeof name === 'string' && cleanLine(name) !== '');
}

function namesAlong(tree: Node, path: Path): Pick<Refusal, 'card' | 'ability'> {
  if (path[0] !== 'cards') return {};
  const ability = path[2] === 'abilities' ? nameAt(tree, path.slice(0, 4)) : undefined;
  return { card: nameAt(tree, path.slice(0, 2)), ability };
}

export function readJson(text: string): Reading {
  const placed = (refusal: Refusal, offset: number) => ({ refusal: { ...refusal, offset, at: placeIn(text, offset) } });
  const parsed = parseJson(text);
  if (parsed === 'not-json') return refuse({ is: 'not-a-deck' });
  if ('fault' in parsed) return placed({ cause: { is: 'syntax', fault: parsed.fault } }, parsed.offset);
  try {
    return { deck: deckIn(parsed.tree) };
  } catch (error) {
    if (!(error instanceof WrongValue)) throw error;
    const { why: cause, spot } = error as WrongValue<Cause>;
    if (cause.is === 'not-a-deck' && !spot.node) return refuse(cause);
    return placed({ cause, path: spot.path, ...namesAlong(parsed.tree, spot.path) }, spot.offset);
  }
}
