import { expect, test } from 'vitest';
import { botFor } from '../../src/bots';
import { QuickDice } from '../../src/bots/dice';
import { cabin, SPECIAL_ROLES } from '../../src/engine/cabin';
import { openingState } from '../../src/engine/cabin/deal';
import { saidBy, scene, SEEDS } from './scene';
import { play } from './tables';

const seat = Object.fromEntries(SPECIAL_ROLES.map((role, i) => [role, i]));
const CLONER = seat.engineer;
const CALM = { ...cabin.defaultSetup, poltergeist: false, autoAction: false };

/** A game that opens with the Engineer's clone in `victim`'s seat, or with nobody cloned. */
function opening(victim, baddies = [CLONER, seat.exorcist]) {
  const hands = SPECIAL_ROLES.map((role, i) => ({ role, side: baddies.includes(i) ? 'baddies' : 'graduates' }));
  const state = openingState(CALM, hands);
  if (victim !== null) Object.assign(state.characters[victim], { life: 'clone', cloner: CLONER });
  return state;
}

/** What a bot does for one of its seats, as that seat's own and as its clone, at the same moments of the same games. */
function inLifeAndAsClone(victim) {
  const pairs = [];
  for (const seed of SEEDS.slice(0, 6)) {
    play({ game: { ...cabin, deal: () => opening(null) }, setup: CALM, players: 11 }, seed, (sight, dice) => {
      const rolls = dice.roll(1e9);
      const intents = botFor('cabin').think(sight, new QuickDice(rolls));
      const now = sight.phases.at(-1);
      if (sight.seat === victim && now.turn.phase.kind !== 'day' && now.voices[0].seat === victim) {
        // A graduate cloner has no partner to shield, and this one sits where nobody does.
        const phases = sight.phases.map((phase) => ({
          ...phase,
          view: { ...phase.view, role: 'engineer' },
          voices: phase.voices.map((voice) => ({ ...voice, menu: { ...voice.menu, actions: [] } })),
        }));
        pairs.push([intents, botFor('cabin').think({ ...sight, seat: 29, phases }, new QuickDice(rolls))]);
      }
      return intents;
    });
  }
  return pairs;
}

test('a clone votes and gives its reasons just as its seat would have in life', () => {
  const opinionsOf = (intents) => intents.filter(({ move, claim }) => (move && 'vote' in move) || claim?.because);
  // The Athlete has no findings, so all that he goes by is public. Only work and his role set the two apart.
  const pairs = inLifeAndAsClone(seat.athlete).filter(([own]) => !own.some(({ claim }) => claim && !claim.because));
  const [inLife, asClone] = [0, 1].map((which) => pairs.map((pair) => opinionsOf(pair[which])));
  expect(inLife.flat().length).toBeGreaterThan(60);
  expect(asClone).toEqual(inLife);
});

test('a clone stands by what its seat reported, even against its own cloner', () => {
  const victim = seat.paranoid;
  const said = [
    { seat: victim, claim: { kind: 'role', role: 'paranoid' } },
    { seat: victim, claim: { kind: 'checked', seat: CLONER, side: 'baddies' } },
  ];
  const mornings = [];
  play({ game: { ...cabin, deal: () => opening(victim) }, setup: CALM, players: 11 }, 1, (sight, dice) => {
    const { claims } = sight.phases.at(-1);
    if (sight.phases.length === 1 && sight.seat === CLONER && !claims.includes(said[0])) return said;
    if (sight.phases.length === 2) mornings.push(sight.phases[1]);
    return botFor('cabin').think(sight, dice);
  });
  expect(saidBy(mornings[0], victim)).toContainEqual({
    kind: 'suspect',
    seat: CLONER,
    because: { kind: 'my-finding' },
  });
});

test('a clone shows nothing of what its cloner has found out', () => {
  const victim = seat.athlete;
  const finding = { type: 'fact', who: seat.exorcist, role: 'exorcist', side: 'baddies' };
  const saidAfter = (notices) => {
    const lines = [];
    const game = { ...cabin, deal: () => opening(victim, [seat.exorcist, seat.blonde]) };
    play({ game, setup: CALM, players: 11 }, 1, (sight, dice) => {
      if (sight.seat === CLONER && sight.phases.length <= 2) {
        const phases = sight.phases.map((phase) => ({ ...phase, notices }));
        const intents = botFor('cabin').think({ ...sight, phases }, new QuickDice(1));
        lines.push(...intents);
      }
      return botFor('cabin').think(sight, dice);
    });
    return [CLONER, victim].map((voice) => lines.filter((line) => line.seat === voice));
  };
  const [[cloner, clone], [informedCloner, informedClone]] = [saidAfter([]), saidAfter([finding])];
  expect(informedCloner).not.toEqual(cloner);
  expect(clone).not.toEqual([]);
  expect(informedClone).toEqual(clone);
});

test('about to be locked up, a clone names a role as anyone would: a modest one, and never its cloner’s', () => {
  const victim = seat.headman;
  const hounding = (phase) => [{ vote: phase === 0 ? 'lock' : victim }];
  const people = Object.fromEntries(
    SPECIAL_ROLES.flatMap((_, i) => (i === CLONER || i === victim ? [] : [[i, hounding]])),
  );
  const roles = SEEDS.map((seed) =>
    scene(cabin, opening(victim), people, 2, seed).flatMap((phase) =>
      saidBy(phase, victim).flatMap(({ role }) => role ?? []),
    ),
  );
  expect(new Set(roles.map(({ length }) => length))).toEqual(new Set([1]));
  expect(new Set(roles.flat())).toEqual(new Set(['survivalist', 'blonde', 'athlete', 'exorcist']));
});

test('only a baddie’s clone promises work, which it can’t do', () => {
  const promises = (baddies) =>
    SEEDS.flatMap((seed) => scene(cabin, opening(seat.athlete, baddies), {}, 5, seed))
      .flatMap((phase) => saidBy(phase, seat.athlete))
      .filter(({ kind }) => kind === 'plan');
  expect(promises([CLONER, seat.exorcist])).not.toEqual([]);
  expect(promises([seat.blonde, seat.exorcist])).toEqual([]);
});
