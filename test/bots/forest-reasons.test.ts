/** Holds every reason that Forest's bots give against the game's true record, with none of the bots' own code. */
import { expect, test } from 'vitest';
import { botFor } from '../../src/bots';
import { QuickDice } from '../../src/bots/dice';
import { randomBot } from '../../src/bots/random';
import { playGame } from '../../src/bots/sim/table';
import { draw } from '../../src/engine/core';
import { forest } from '../../src/engine/forest';
import { TEAMS } from '../../src/engine/forest/names';
import { anyTable } from './tables';

/** What the whole table has seen. `said` and `ballots` have the day on each item; `today` is the open phase's talk. */
function witness({ board, turn, ballots: open, claims }, past, pending) {
  const today = [...claims, ...pending];
  const said = [...past.said, ...today];
  const teamOf = (seat) => TEAMS[board.animals[seat].role];
  const checksBy = (by) => said.flatMap(({ seat, claim }) => (seat === by && claim.kind === 'checked' ? claim : []));
  const accused = (by, on) => checksBy(by).some(({ seat, side }) => seat === on && side === 'predators');
  const claimed = (by, role) =>
    said.some(({ seat, claim }) => seat === by && claim.role === role) || (role === 'mole' && checksBy(by).length > 0);
  const voted = (by, vote, day) => past.ballots.some((one) => one.by === by && one.vote === vote && one.day === day);
  const suspicions = (by) => today.flatMap(({ seat, claim }) => (seat === by && claim.kind === 'suspect' ? claim : []));
  const isAgainst = (by, on) => (open.find(({ seat }) => seat === by)?.vote ?? suspicions(by).at(-1)?.seat) === on;
  const seats = [...board.animals.keys()];
  const unique = ['mole', 'beaver'];

  // Each takes the speaker, the seat spoken of, and the reason.
  return {
    hunch: () => true,
    runoff: () => turn.phase.kind === 'runoff',
    'no-grounds': (me) => !open.some(({ seat, vote }) => seat === me && vote !== me),
    listening: (me) => !open.some(({ seat, vote }) => seat === me && vote !== me),
    unproven: (_, __, { seat }) => seats.some((on) => accused(seat, on)) && board.animals[seat].role === null,
    agree: (me, them, { seat }) => seat !== me && isAgainst(seat, them),
    'accused-me': (me, them) => isAgainst(them, me) || accused(them, me),
    'voted-me': (me, them, { day }) => voted(them, me, day),
    hasty: (_, them, { seat }) => suspicions(them).some((one) => one.seat === seat && one.because?.kind === 'hunch'),
    wavered: (_, them, { day }) =>
      day === turn.phase.number && new Set(suspicions(them).map(({ seat }) => seat)).size > 1,
    'no-case': (_, them) => seats.some((by) => isAgainst(by, them)) && !seats.some((by) => accused(by, them)),
    'my-check': (me, them) => accused(me, them),
    'their-check': (me, them, { seat }) => seat !== me && accused(seat, them),
    'false-check': (_, them, { seat }) =>
      checksBy(them).some((check) => check.seat === seat && teamOf(seat) && check.side !== teamOf(seat)),
    rival: (_, them, { seat }) =>
      seat !== them &&
      unique.some((role) => claimed(them, role) && (claimed(seat, role) || board.animals[seat].role === role)),
    'my-role': (me, them) => unique.some((role) => claimed(me, role) && claimed(them, role)),
    'tall-story': (_, them) =>
      unique.some((role) => claimed(them, role) && board.deck[role] === 0) ||
      new Set(checksBy(them).map(({ seat }) => seat)).size > turn.phase.number ||
      checksBy(them).some(({ seat, side }) => side !== 'predators' && accused(them, seat)),
    confessed: (_, them) => claimed(them, 'wolf') || claimed(them, 'fox'),
    'voted-herbivore': (_, them, { seat, day }) =>
      voted(them, seat, day) && past.exiled[day] === seat && teamOf(seat) === 'herbivores',
    'spared-predator': (_, them, { seat, day }) =>
      past.exiled[day] === seat &&
      teamOf(seat) === 'predators' &&
      !voted(them, seat, day) &&
      seats.some((other) => voted(them, other, day)),
    'accuser-eaten': (_, them, { seat, day }) => voted(seat, them, day) && past.eaten[day + 1] === seat,
    'lone-mole': (_, them) => seats.every((seat) => claimed(seat, 'mole') === (seat === them)),
    'voted-predator': (_, them, { seat, day }) => voted(them, seat, day) && teamOf(seat) === 'predators',
  };
}

/** A person who votes at random, asks why, and claims anything. */
function meddle(sight, dice) {
  const { turn, claims } = sight.phases.at(-1);
  const seat = draw(dice, turn.awaited);
  const claim = draw(dice, [
    { kind: 'why', seat },
    { kind: 'why', seat },
    { kind: 'suspect', seat },
    { kind: 'role', role: draw(dice, ['mole', 'beaver', 'hare', 'hare', 'wolf']) },
    { kind: 'checked', seat, side: draw(dice, ['predators', 'herbivores']) },
  ]);
  const speaks = turn.speakers.includes(sight.seat) && claims.filter((line) => line.seat === sight.seat).length < 2;
  // One suspicion at most, so that a change of mind in the chat is always a bot's.
  const isRepeat = claim.kind === 'suspect' && claims.some((line) => line.seat === sight.seat);
  return [...randomBot.think(sight, dice), ...(speaks && !isRepeat ? [{ seat: sight.seat, claim }] : [])];
}

/** Plays a game, and returns the kinds of reason that were given and all that was wrong. */
function audit(seed, bot = botFor('forest')) {
  const past = { said: [], ballots: [], exiled: {}, eaten: {} };
  const given = [];
  const faults = [];
  function think(sight, dice) {
    if (seed % 2 === 0 && sight.seat % 4 === 0) return meddle(sight, dice);
    const now = sight.phases.at(-1);
    const intents = bot.think(sight, dice);
    intents.forEach(({ seat, claim, move }, i) => {
      const before = intents[i - 1]?.claim;
      const isAnnounced = before?.kind === 'suspect' && before.seat === move?.vote && before.because;
      if (move && 'vote' in move && !isAnnounced) faults.push({ seed, unannounced: move });
      if (!['suspect', 'trust', 'pass'].includes(claim?.kind)) return;
      const isTrue = witness(
        now,
        past,
        intents.slice(0, i).filter((one) => one.claim),
      )[claim.because.kind];
      const { backs } = forest.claims.reasons.find(({ kind }) => kind === claim.because.kind);
      given.push(claim.because.kind);
      if (backs !== claim.kind || !isTrue(seat, claim.seat, claim.because)) faults.push({ seed, seat, claim });
    });
    return intents;
  }
  function onClose({ turn, claims }, { events }) {
    const day = turn.phase.number;
    past.said.push(...claims);
    for (const { news } of events) {
      if (news?.type === 'ballots') past.ballots.push(...news.ballots.map((ballot) => ({ ...ballot, day })));
      if (news?.type === 'exiled' || news?.type === 'eaten') past[news.type][day] = news.who;
    }
  }
  const match = { ...anyTable('forest', seed), botAt: () => ({ think }), onClose };
  playGame(match, { rules: new QuickDice(seed), bots: new QuickDice(~seed) });
  return { given, faults };
}

test('every ballot follows a reason, and every reason is true of the public record, whoever gives it', () => {
  const games = Array.from({ length: 300 }, (_, seed) => audit(seed));
  expect(games.flatMap(({ faults }) => faults)).toEqual([]);
  // Bots don't read typed chat, so they call nobody quiet. Nor do they vouch for anyone on a feeling.
  const kinds = forest.claims.reasons
    .map(({ kind }) => kind)
    .filter((kind) => !['quiet', 'seems-honest'].includes(kind));
  expect(new Set(games.flatMap(({ given }) => given))).toEqual(new Set(kinds));
});

test('that check catches a bot that gets the day wrong, and one that votes in silence', () => {
  const altered = (change) => ({ think: (...args) => change(botFor('forest').think(...args)) });
  const misdate = ({ claim, ...intent }) =>
    claim
      ? { ...intent, claim: { ...claim, ...(claim.because?.day && { because: { ...claim.because, day: 99 } }) } }
      : intent;
  const faultsOf = (bot) => [1, 3, 5, 7].flatMap((seed) => audit(seed, bot).faults);
  expect(faultsOf(altered((intents) => intents.map(misdate)))).not.toEqual([]);
  expect(faultsOf(altered((intents) => intents.toReversed()))).not.toEqual([]);
});
