/** Holds every reason that Mafia's bots give against the game's true record, with none of the bots' own code. */
import { expect, test } from 'vitest';
import { botFor } from '../../src/bots';
import { QuickDice } from '../../src/bots/dice';
import { randomBot } from '../../src/bots/random';
import { playGame } from '../../src/bots/sim/table';
import { draw } from '../../src/engine/core';
import { mafia } from '../../src/engine/mafia';
import { isThreat } from '../../src/engine/mafia/card';
import { cardIn, cardsFor } from '../../src/engine/mafia/deck';
import { anyTable } from './tables';

/** What the whole table has seen, and for the reasons about a night, what the speaker did and was told. */
function witness({ setup, phases }, past, pending) {
  const { board, turn, ballots: open, claims, view } = phases.at(-1);
  const deck = cardsFor(setup, board.players.length);
  const today = [...claims, ...pending];
  const saidBy = (by) => [...past.said, ...today].flatMap(({ seat, claim }) => (seat === by ? claim : []));
  const shown = (seat) => cardIn(setup, board.players[seat].role);
  const reported = (by, on, side) => saidBy(by).some((claim) => claim.seat === on && claim.side === side);
  const accused = (by, on) =>
    reported(by, on, 'mafia') || saidBy(by).some(({ seat, because }) => seat === on && because?.kind === 'my-check');
  const rolesOf = (by) => saidBy(by).flatMap(({ role }) => role ?? []);
  const roleOf = (seat) => board.players[seat].role ?? rolesOf(seat).at(-1);
  const seats = [...board.players.keys()];
  const isOverclaimed = (role) =>
    seats.filter((seat) => roleOf(seat) === role).length > deck.filter(({ id }) => id === role).length;
  const voted = (by, vote, day) => past.ballots.some((one) => one.by === by && one.vote === vote && one.day === day);
  const suspicions = (by) => today.flatMap(({ seat, claim }) => (seat === by && claim.kind === 'suspect' ? claim : []));
  const isAgainst = (by, on) => (open.find(({ seat }) => seat === by)?.vote ?? suspicions(by).at(-1)?.seat) === on;
  const hasNoBallot = (me) => !open.some(({ seat, vote }) => seat === me && vote !== me);
  const nights = phases.slice(1).map(({ turn, news, notices }, i) => ({
    day: turn.phase.number,
    action: phases[i].voices[0].action,
    killed: news.flatMap(({ type, who }) => (type === 'killed' ? who : [])),
    notices,
  }));
  const effectsOf = (action) => cardIn(setup, view.role).abilities?.find(({ id }) => id === action?.do)?.effects ?? [];

  // Each takes the speaker, the seat spoken of, and the reason.
  return {
    hunch: () => true,
    runoff: () => turn.phase.kind === 'runoff',
    'no-grounds': hasNoBallot,
    listening: hasNoBallot,
    unproven: (_, __, { seat }) => seats.some((on) => accused(seat, on)) && !shown(seat),
    agree: (me, them, { seat }) => seat !== me && isAgainst(seat, them),
    'accused-me': (me, them) => isAgainst(them, me) || accused(them, me),
    'voted-me': (me, them, { day }) => voted(them, me, day),
    hasty: (_, them, { seat }) => suspicions(them).some((one) => one.seat === seat && one.because?.kind === 'hunch'),
    wavered: (_, them) => new Set(suspicions(them).map(({ seat }) => seat)).size > 1,
    'no-case': (_, them) => seats.some((by) => isAgainst(by, them)),
    'my-check': (me, them) =>
      accused(me, them) ||
      view.partners.includes(them) ||
      nights.some(({ action, notices }) => action?.on === them && notices.some(({ team, role }) => team ?? role)),
    'their-check': (me, them, { seat }) => seat !== me && accused(seat, them),
    'false-check': (_, them, { seat }) =>
      shown(seat) && (isThreat(shown(seat)) ? reported(them, seat, 'town') : accused(them, seat)),
    rival: (_, them, { seat }) => seat !== them && roleOf(seat) === roleOf(them) && isOverclaimed(roleOf(them)),
    'my-role': (me, them) => roleOf(me) === roleOf(them) && isOverclaimed(roleOf(them)),
    'tall-story': (_, them) =>
      new Set(rolesOf(them)).size > 1 ||
      rolesOf(them).some((role) => !deck.some(({ id }) => id === role)) ||
      seats.some((on) => accused(them, on) || reported(them, on, 'town')),
    confessed: (_, them) => rolesOf(them).some((role) => deck.some((card) => card.id === role && isThreat(card))),
    'seen-visiting': (_, them, { seat, day }) =>
      nights.some(
        ({ action, killed, notices, ...night }) =>
          night.day === day &&
          killed.includes(seat) &&
          notices.some(({ visited, visitors }) =>
            visited ? action.on === them && visited.includes(seat) : action.on === seat && visitors?.includes(them),
          ),
      ),
    'blocked-calm': (_, them) =>
      nights.some(({ action, killed }) => effectsOf(action).includes('block') && action.on === them && !killed.length),
    'voted-town': (_, them, { seat, day }) =>
      voted(them, seat, day) && past.exiled[day] === seat && shown(seat).team === 'town',
    'spared-mafia': (_, them, { seat, day }) =>
      past.exiled[day] === seat &&
      shown(seat).team === 'mafia' &&
      !voted(them, seat, day) &&
      seats.some((other) => voted(them, other, day)),
    'accuser-killed': (_, them, { seat, day }) => voted(seat, them, day) && past.killedOn[seat] === day + 1,
    cleared: (me, them, { seat }) => seat !== me && reported(seat, them, 'town'),
    undisputed: (_, them) => cardIn(setup, roleOf(them)).team === 'town' && !isOverclaimed(roleOf(them)),
    partner: (_, them) => view.partners.includes(them),
    'voted-mafia': (_, them, { seat, day }) => voted(them, seat, day) && shown(seat).team === 'mafia',
    'wants-exile': () => deck.some(({ goal }) => goal === 'be-exiled'),
  };
}

/** A person who votes at random, asks why, and claims anything. */
function meddle(sight, dice) {
  const { turn, claims, board } = sight.phases.at(-1);
  const seat = draw(dice, turn.awaited);
  const claim = draw(dice, [
    { kind: 'why', seat },
    { kind: 'why', seat },
    { kind: 'why', seat },
    { kind: 'role', role: draw(dice, [...cardsFor(sight.setup, board.players.length), { id: 'wolf' }]).id },
    { kind: 'checked', seat, side: draw(dice, mafia.claims.sides) },
  ]);
  const speaks = turn.speakers.includes(sight.seat) && claims.filter((line) => line.seat === sight.seat).length < 2;
  return [...randomBot.think(sight, dice), ...(speaks ? [{ seat: sight.seat, claim }] : [])];
}

/** Plays a game, and returns the kinds of reason that were given and all that was wrong. */
function audit(seed) {
  const past = { said: [], ballots: [], exiled: {}, killedOn: {} };
  const given = [];
  const faults = [];
  function think(sight, dice) {
    if (seed % 3 === 0 && sight.seat % 4 === 0) return meddle(sight, dice);
    const intents = botFor('mafia').think(sight, dice);
    intents.forEach(({ seat, claim, move }, i) => {
      const before = intents[i - 1]?.claim;
      const isAnnounced = before?.kind === 'suspect' && before.seat === move?.vote && before.because;
      if (move && 'vote' in move && !isAnnounced) faults.push({ seed, unannounced: move });
      if (!['suspect', 'trust', 'pass'].includes(claim?.kind)) return;
      const pending = intents.slice(0, i).filter((one) => one.claim);
      const isTrue = witness(sight, past, pending)[claim.because.kind];
      const { backs } = mafia.claims.reasons.find(({ kind }) => kind === claim.because.kind);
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
      if (news?.type === 'exiled') past.exiled[day] = news.who;
      if (news?.type === 'killed') past.killedOn[news.who] = day;
    }
  }
  const match = { ...anyTable('mafia', seed), botAt: () => ({ think }), onClose };
  playGame(match, { rules: new QuickDice(seed), bots: new QuickDice(~seed) });
  return { given, faults };
}

test('with any deck, every ballot follows a reason, and every reason is true of the record', () => {
  const games = Array.from({ length: 100 }, (_, seed) => audit(seed));
  expect(games.flatMap(({ faults }) => faults)).toEqual([]);
  // Bots don't read typed chat, so they call nobody quiet. Nor do they vouch for anyone on a feeling. One that has yet to
  // vote is seldom asked why.
  const kinds = mafia.claims.reasons
    .map(({ kind }) => kind)
    .filter((kind) => !['quiet', 'seems-honest', 'listening'].includes(kind));
  expect([...new Set(games.flatMap(({ given }) => given))]).toEqual(expect.arrayContaining(kinds));
});
