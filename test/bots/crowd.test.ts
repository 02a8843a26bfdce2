import { describe, expect, test } from 'vitest';
import { botFor } from '../../src/bots';
import { Simulation } from '../../src/bots/sim/simulation';
import { isUnanimous } from '../../src/bots/sim/unanimity';
import { askersOf, MAX_ANSWERS } from '../../src/bots/talk';
import { temperamentOf, TEMPERAMENTS } from '../../src/bots/temperament';
import { forest } from '../../src/engine/forest';
import { openingState } from '../../src/engine/forest/state';
import { LIMITS } from '../../src/room/wire/limits';
import { repeats } from '../support/sample';
import { saidBy, scene, SEEDS, silent } from './scene';
import { play } from './tables';

const ROLES = ['hare', 'mole', 'wolf', 'fox', 'beaver', 'hare', 'hare', 'hare'] as const;
const PERSON = 0;
const firstDays = (person, seeds = SEEDS, houseRules = {}) =>
  seeds.map((seed) => scene(forest, openingState(ROLES, false, houseRules), { [PERSON]: person }, 2, seed)[1]);
const MANY_SEEDS = Array.from({ length: 84 }, (_, seed) => seed);

describe('temperaments', () => {
  test('any seven seats in a row have one of each, and games differ in who has which', () => {
    const tables = MANY_SEEDS.map((salt) => TEMPERAMENTS.map((_, i) => temperamentOf({ salt }, 3 + i).name));
    for (const names of tables) expect(new Set(names).size).toBe(TEMPERAMENTS.length);
    expect(new Set(tables.map(String)).size).toBe(42);
  });

  test('on a first day with no evidence the quick always vote, the sceptic seldom, and the stubborn never follow', () => {
    const days = {};
    for (const seed of MANY_SEEDS) {
      const setup = { specials: { wolf: 2, fox: 0, beaver: 0, mole: 0 }, revealRoles: false };
      const seen = new Map();
      play({ game: forest, setup, players: 9 }, seed, (sight, dice) => {
        if (sight.phases.length === 2) seen.set(sight.seat, [temperamentOf(sight, sight.seat).name, sight.phases[1]]);
        return botFor('forest').think(sight, dice);
      });
      for (const [seat, [name, day]] of seen) {
        const follows = saidBy(day, seat).some(({ because }) => because?.kind === 'agree');
        (days[name] ??= []).push({ votes: day.voices[0].ballot !== null, follows });
      }
    }
    const share = (name, field) => days[name].filter((day) => day[field]).length / days[name].length;
    expect([share('hothead', 'votes'), share('mule', 'votes'), share('follower', 'votes')]).toEqual([1, 1, 1]);
    expect(share('sceptic', 'votes')).toBeLessThan(0.1);
    expect(share('mule', 'follows')).toBe(0);
    expect(share('follower', 'follows')).toBeGreaterThan(0.5);
  });
});

describe('a silent newcomer among seven bots', () => {
  test.each([{}, { secretBallot: true }])(
    'gets one vote at most on the first day, with house rules %o',
    (houseRules) => {
      const days = firstDays(silent, MANY_SEEDS, houseRules).filter(
        // A false Mole may accuse anyone, and that is more than nothing.
        ({ claims }) => !claims.some(({ claim }) => claim.seat === PERSON && claim.side === 'predators'),
      );
      const against = days.map(({ ballots }) => [...ballots.values()].filter((vote) => vote === PERSON).length);
      expect(Math.max(...against)).toBe(1);
      expect(days.filter(({ board }) => board.animals[PERSON].gone)).toEqual([]);
    },
  );

  test('on any day, a bot without evidence adds nothing to a lead of three votes', () => {
    const joined = [];
    for (const seed of SEEDS) {
      const setup = { specials: { wolf: 2, fox: 1, beaver: 0, mole: 0 }, revealRoles: false };
      play({ game: forest, setup, players: 16 }, seed, (sight, dice) => {
        const { ballots } = sight.phases.at(-1);
        const intents = sight.seat === PERSON ? [] : botFor('forest').think(sight, dice);
        const countOf = (seat) => ballots.filter(({ vote }) => vote === seat).length;
        const rival = Math.max(0, ...ballots.map(({ vote }) => (vote === PERSON ? 0 : countOf(vote))));
        if (intents.some(({ move }) => move?.vote === PERSON) && countOf(PERSON) > rival) joined.push(countOf(PERSON));
        return intents;
      });
    }
    expect(Math.max(...joined)).toBe(2);
  });
});

describe('"Why?"', () => {
  const others = ROLES.map((_, seat) => seat).slice(1);
  const answersOf = (day, seat) => saidBy(day, seat).filter(({ to }) => to === PERSON);

  test('a bot answers once, for the vote that it has last announced, or says why it has none', () => {
    // The person asks when most have voted, and taps twice.
    const asking = (_, { ballots }) =>
      ballots.length < 4 ? [] : [...others, ...others].map((seat) => ({ kind: 'why', seat }));
    const kinds = new Set();
    for (const day of firstDays(asking)) {
      for (const seat of others) {
        const [answer, ...more] = answersOf(day, seat);
        const said = saidBy(day, seat);
        const announced = said.slice(0, said.indexOf(answer)).findLast(({ kind }) => kind === 'suspect');
        expect(more).toEqual([]);
        expect(answer).toMatchObject({ kind: announced ? 'suspect' : 'pass', because: {} });
        expect(answer.seat).toBe(announced?.seat);
        kinds.add(answer.kind);
      }
    }
    expect(kinds).toEqual(new Set(['suspect', 'pass']));
  });

  test('each new asking waits for an answer, up to a limit that keeps a full table within the chat’s', () => {
    const turn = { speakers: [0, 1, 2] };
    const why = (seat) => ({ seat, claim: { kind: 'why', seat: 1 } });
    const answer = { seat: 1, claim: { kind: 'pass', to: 0 } };
    const waiting = (...claims) => askersOf({ turn, claims }, 1);
    expect([waiting(why(0), answer), waiting(why(0), answer, why(0)), waiting(why(0), why(2), answer)]).toEqual([
      0, 1, 4,
    ]);
    expect(
      waiting(
        ...Array(MAX_ANSWERS)
          .fill([why(0), answer])
          .flat(),
        why(0),
        why(2),
      ),
    ).toBe(4);
    expect(MAX_ANSWERS * forest.players.max).toBeLessThan(LIMITS.chatLines);
  });
});

describe('unanimity', () => {
  const queueOf = (votes) => votes.flatMap((vote, seat) => (vote === null ? [] : { seat, move: { vote } }));

  test.each([
    [[2, 2, 0], true, 'the accused’s own ballot is no dissent'],
    [[2, null, null, null], true, 'nor is an abstention'],
    [[null, null], true, 'even everyone’s'],
    [['lock', 'lock'], true, 'a vote on a question counts too'],
    [['lock', 'release'], false, 'one other answer is dissent'],
    [[2, 2, 0, 1], false, 'and so is one other name'],
  ])('%j gives %s: %s', (votes, expected) => expect(isUnanimous(queueOf(votes))).toBe(expected));

  test('at every size of Forest Fuss, at most a quarter of first-day votes are unanimous', () => {
    for (let players = forest.players.min; players <= forest.players.max; players++) {
      const games = players < 8 ? repeats(300, 100) : repeats(20, 8);
      const { firstVotes } = new Simulation({ game: 'forest', setup: forest.defaultSetup, players, seed: 1 }).play(
        games,
      );
      expect(firstVotes.day.votes).toBe(games);
      expect(firstVotes.day.unanimous / games, `${players} players`).toBeLessThanOrEqual(0.25);
    }
  });
});

test('fifteen bots say under 26 lines between them on an average early day', () => {
  const days = new Set();
  for (const seed of SEEDS) {
    play({ game: forest, setup: forest.defaultSetup, players: 15 }, seed, (sight, dice) => {
      if (sight.phases.length === 2 || sight.phases.length === 4) days.add(sight.phases.at(-1).claims);
      return botFor('forest').think(sight, dice);
    });
  }
  expect([...days].flat().length / days.size).toBeLessThan(2 * 13);
});

describe('house rules', () => {
  const phasesOf = (houseRules) =>
    SEEDS.map((seed) => scene(forest, openingState(ROLES, false, houseRules), {}, 12, seed));

  test('in a run-off every bot votes, for another of those tied', () => {
    const runoffs = phasesOf({ tie: 'runoff' })
      .flat()
      .filter(({ turn }) => turn.phase.kind === 'runoff');
    expect(runoffs.length).toBeGreaterThan(3);
    for (const { turn, ballots } of runoffs) {
      expect(turn.awaited.filter((seat) => !ballots.has(seat) || ballots.get(seat) === seat)).toEqual([]);
    }
  });

  test('in its last words a bot names a suspect, and the Mole has told of every living animal that he checked', () => {
    const MOLE = 1;
    const hounding = (_, { turn, voices }) =>
      turn.phase.number === 2 && voices[0].menu.ballot.includes(MOLE) ? [{ vote: MOLE }] : [];
    const people = Object.fromEntries([0, 2, 3, 4, 5, 6, 7].map((seat) => [seat, hounding]));
    for (const seed of SEEDS) {
      const log = scene(forest, openingState(ROLES, false, { lastWords: true }), people, 6, seed);
      const at = log.findIndex(({ turn }) => turn.phase.kind === 'last-words' && turn.phase.number === 2);
      const said = log.flatMap((phase) => saidBy(phase, MOLE));
      const dug = log
        .flatMap(({ actions }) => actions.get(MOLE)?.on ?? [])
        .filter((seat) => !log[at].board.animals[seat].gone);
      expect(said.flatMap(({ kind, seat }) => (kind === 'checked' ? seat : []))).toEqual(expect.arrayContaining(dug));
      expect(saidBy(log[at], MOLE).at(-1)).toMatchObject({ kind: 'suspect', because: {} });
    }
  });

  test('under a secret ballot the simulator shows a bot nobody’s ballot', () => {
    const shown = [];
    play({ game: forest, setup: { ...forest.defaultSetup, secretBallot: true }, players: 9 }, 1, (sight, dice) => {
      shown.push(sight.phases.at(-1).ballots.length);
      return botFor('forest').think(sight, dice);
    });
    expect(new Set(shown)).toEqual(new Set([0]));
  });
});
