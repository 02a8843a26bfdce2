import { describe, expect, test } from 'vitest';
import { BrokenFile } from '../../../src/cli/scenario/document';
import { playFile } from '../../../src/cli/scenario/play';

const FOREST = { game: 'forest', seats: { ann: 'wolf', bob: 'hare', cy: 'mole' }, phases: [{ phase: 'night' }] };
const CABIN = {
  game: 'cabin',
  seats: { ann: 'engineer', bob: 'classmate', cy: 'classmate', di: 'classmate' },
  baddies: ['bob'],
  options: { poltergeist: false, autoAction: false },
  phases: [],
};

const textOf = (scenario) => (typeof scenario === 'string' ? scenario : JSON.stringify(scenario));
const play = (scenario, warn = expect.fail) => playFile('f.json', textOf(scenario), warn)[0];
const night = (...moves) => ({ ...FOREST, phases: [{ phase: 'night', moves }] });
const day = (phase) => ({
  ...CABIN,
  phases: [
    { phase: 'night', moves: [{ by: 'ann', vote: 'release' }] },
    { phase: 'morning' },
    { phase: 'day', ...phase },
  ],
});

describe('a broken file is told by place and cause', () => {
  test.each([
    ['', 'f.json: the file is empty'],
    ['{\r\n  "game": "forest"\r\n  "seats": {}\r\n}', 'f.json:3:3: not valid JSON: expected a comma'],
    ['{"game": "forest",}', 'f.json:1:19: not valid JSON: expected a field name'],
    ['[{"game": "forest"', 'f.json:1:19: not valid JSON: the file ends too soon'],
    ['{“game”: 1}', 'f.json:1:2: not valid JSON: this is not a JSON value'],
    ['[] // none', 'f.json:1:4: not valid JSON: comments are not allowed'],
    ['[]', 'the list holds no scenario'],
    ['7', 'scenario 1: expected a scenario'],
    [
      [FOREST, { title: 'two', game: 'chess' }],
      'scenario 2 ("two"), "game": unknown game "chess"; expected one of "forest", "cabin"',
    ],
    [{ seats: {} }, '"game": is missing'],
    [{ ...FOREST, baddies: [] }, 'scenario 1: unknown field "baddies"'],
    [{ ...FOREST, seats: {} }, '"seats": needs at least one seat'],
    [{ ...FOREST, seats: ['ann'] }, '"seats": expected an object, found a list'],
    [{ ...FOREST, seats: { ann: 'blonde' } }, '"seats", "ann": unknown role "blonde"'],
    ['{"game":"forest","seats":{"ann":"wolf",\n"ann":"hare"}}', 'f.json:2:1: scenario 1, "seats": "ann" appears twice'],
    [{ ...FOREST, options: { poltergeist: true } }, '"options": unknown option "poltergeist"'],
    [{ ...FOREST, options: { revealRoles: 'yes' } }, '"options", "revealRoles": expected true or false, found "yes"'],
    [{ ...FOREST, options: { parity: 1 } }, '"options", "parity": expected true or false, found 1'],
    [{ ...FOREST, options: { tie: 'lot' } }, '"tie": unknown rule for a tie "lot"; expected one of "nobody", "runoff"'],
    [{ ...FOREST, options: { tie: true } }, '"tie": expected one of "nobody", "runoff", found true'],
    [{ ...FOREST, phases: [{ phase: 'night' }, { phase: 'runoff' }] }, 'expected "day", found "runoff"'],
    [{ ...FOREST, phases: undefined }, '"phases": is missing'],
    [{ ...FOREST, phases: [{ phase: 'day' }] }, 'phase 1, "phase": expected "night", found "day"'],
    [{ ...FOREST, phases: [{ phase: 'morning' }] }, 'phase 1, "phase": unknown phase "morning"'],
    [{ ...FOREST, phases: [{ phase: 'night', move: [] }] }, 'phase 1: unknown field "move"'],
    [night('ann eats'), 'phase 1, move 1: expected a move'],
    [night({ by: 'cy', do: 'dig', on: 'ann' }, { by: 'zed', do: 'dig' }), 'phase 1, move 2, "by": unknown name "zed"'],
    [night({ by: 'cy', do: 'dig', on: 'constructor' }), 'move 1, "on": unknown name "constructor"'],
    [night({ by: 'cy', do: 'dig', target: 'ann' }), 'move 1: unknown field "target"'],
    [night({ by: 'cy', vote: 'lock' }), 'move 1, "vote": unknown name "lock"'],
    [night({ by: 'cy' }), 'move 1: needs "vote" or "do"'],
    [night({ by: 'cy', do: 'dig', vote: 'ann' }), 'move 1: has both "vote" and "do"'],
    [{ ...CABIN, baddies: ['bob', 'bob'] }, '"baddies", item 2: "bob" appears twice'],
    [{ ...CABIN, options: { baddies: 'none' } }, '"options", "baddies": unknown value "none"'],
    [{ ...CABIN, options: { days: 0 } }, '"options", "days": expected a whole number from 1 to 20, found 0'],
    [{ ...CABIN, options: { roles: { wolf: 1 } } }, '"options", "roles": unknown role "wolf"'],
    [{ ...CABIN, options: { partsNeeded: 3 } }, '"options": the bus must start with fewer parts than it needs'],
    [{ ...CABIN, rules: 3 }, '"rules": expected a whole number from 1 to 2, found 3'],
    [{ ...CABIN, rules: 1, options: { days: 5 } }, '"options": a season needs "rules": 2'],
    [{ ...CABIN, start: { bus: 9 } }, '"start", "bus": expected a whole number from 0 to 8, found 9'],
    [{ ...CABIN, start: { trust: { zed: 1 } } }, '"start", "trust": unknown name "zed"'],
    [{ ...CABIN, start: { closet: ['ann', 'bob', 'cy'] } }, '"start", "closet": holds at most 2, found 3'],
    [{ ...CABIN, phases: [{ phase: 'night', poltergeist: { on: 'bus' } }] }, 'phase 1: unknown field "poltergeist"'],
    [day({ poltergeist: { on: 'cy', effect: 'swap' } }), 'phase 3, "poltergeist", "effect": unknown effect "swap"'],
    [day({ moves: [{ by: 'bob', do: 'mass-trap', on: 'cy', timer: '2' }] }), '"timer": expected a number, found "2"'],
  ])('%#: $1', (scenario, message) => {
    expect(() => play(scenario)).toThrow(BrokenFile);
    expect(() => play(scenario)).toThrow(message);
  });

  test('endless nesting', () => {
    expect(() => play('['.repeat(200_000))).toThrow('nested too deeply');
  });
});

describe('a move that is well formed but illegal is refused', () => {
  test.each([
    { by: 'bob', do: 'mass-trap', on: 'cy', timer: 5 },
    { by: 'bob', do: 'mass-trap', on: 'cy' },
    { by: 'bob', do: 'snap', on: 'cy' },
    { by: 'bob', do: 'scavenge', on: 'cy' },
    { by: 'bob', do: 'trap', on: ['cy'] },
    { by: 'bob', vote: 'lock' },
  ])('%j', (move) => {
    expect(play(day({ moves: [move] }))[2].refused).toEqual(['bob']);
  });

  test('an action that the game lacks also gets a warning', () => {
    const warnings = [];
    expect(play(night({ by: 'cy', do: 'digg', on: 'ann' }), (text) => warnings.push(text))[0].refused).toEqual(['cy']);
    expect(warnings).toEqual([expect.stringContaining('move 1, "do": warning: this game has no action "digg"')]);
  });
});

describe('what is allowed', () => {
  test('a phase after the end gets a warning, refuses every move and changes nothing', () => {
    const phases = [
      { phase: 'night' },
      { phase: 'day', moves: [{ by: 'bob', vote: 'ann' }] },
      { phase: 'night', moves: [{ by: 'cy', do: 'dig', on: 'bob' }] },
    ];
    const warnings = [];
    const [, last, after] = play({ ...FOREST, phases }, (text) => warnings.push(text));
    expect(after).toEqual({ ...last, winner: 'herbivores', refused: ['cy'] });
    expect(warnings).toEqual([expect.stringContaining('phase 3: warning: the game is already over')]);
  });

  test('seats keep the file’s order, whatever they are called', () => {
    const [report] = play(`{"game": "forest", "seats": {"b": "wolf", "2": "hare", "__proto__": "mole", "1": "hare"},
      "phases": [{"phase": "night", "moves": [{"by": "__proto__", "do": "dig", "on": "b"}]}]}`);
    expect(report.alive).toEqual(['b', '2', '__proto__', '1']);
    expect(JSON.stringify(report.told)).toContain('"__proto__":[{"type":"team","team":"predators"}]');
  });

  test('a seat may be called "lock"', () => {
    const moves = [{ by: 'ann', vote: 'lock' }];
    const phases = [
      { phase: 'night', moves },
      { phase: 'morning', moves },
    ];
    expect(play({ ...CABIN, seats: { ...CABIN.seats, lock: 'classmate' }, phases })[1].closet).toEqual(['lock']);
  });

  test('a clone’s preference may be a list, and may name someone who can’t be raised', () => {
    const moves = [
      { by: 'bob', do: 'trap', on: 'cy' },
      { by: 'ann', do: 'clone', on: ['ann', 'di', 'cy'] },
    ];
    expect(play(day({ moves }))[2]).toMatchObject({ refused: [], told: { ann: [{ type: 'cloned', who: 'cy' }] } });
  });

  test('only exile is `revealed`, even with revealRoles', () => {
    const phases = [
      { phase: 'night' },
      { phase: 'day' },
      { phase: 'night', moves: [{ by: 'ann', do: 'eat', on: 'bob' }] },
    ];
    expect(play({ ...FOREST, options: { revealRoles: true }, phases })[2].revealed).toEqual({});
  });

  test('the seed fixes the dice', () => {
    const question = (seed) => play({ ...CABIN, seed, phases: [{ phase: 'night' }] })[0].question;
    const seeds = [...'abcdefghijkl'];
    expect(seeds.map(question)).toEqual(seeds.map(question));
    expect(new Set(seeds.map(question)).size).toBe(2);
  });
});
