// A result pads every seat's part to the largest. If one outgrew a block, the result's size would tell the whole table.
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { toBase64Url, toJson } from '../../../src/crypto/bytes';
import { ACTION_NAMES, cabin, ROLES, SEASON_LIMITS } from '../../../src/engine/cabin';
import { openingState } from '../../../src/engine/cabin/deal';
import { draw, shuffle } from '../../../src/engine/core';
import { PART_BLOCK } from '../../../src/room/wire/sealed-part';
import { diceOf } from '../dice';

const SEATS = [...Array(SEASON_LIMITS.players.max).keys()];

/**
 * More than any game gives: a baddie Actress at the largest table, with a clone and two roles to copy, who has tried
 * every action on a random half of the table, and is told the longest notices all at once.
 */
function crowdedPart(lenders, dice) {
  const half = () => SEATS.filter(() => dice.roll(2) === 0);
  const key = () => toBase64Url(Uint8Array.from({ length: 32 }, () => dice.roll(256)));
  const roles = ['actress', ...lenders];
  const hands = SEATS.map((seat) => ({ role: roles[seat] ?? 'classmate', side: seat % 5 ? 'graduates' : 'baddies' }));
  const state = openingState({ ...cabin.defaultSetup, publicTrust: false }, hands);
  state.phase = { kind: 'day', number: 12 };
  state.today.voters = [[1], [2]];
  state.characters[0].tried = ACTION_NAMES.flatMap((action) => half().map((on) => ({ do: action, on })));
  state.characters[0].lost = ['scavenge', 'guard-bus', 'joke'];
  Object.assign(state.characters[19], { life: 'clone', cloner: 0 });
  return {
    view: cabin.view(state, 0),
    notices: [
      { type: 'watched', left: true, visitors: half() },
      { type: 'cloned', who: 19 },
      { type: 'lost', action: 'guard-garage' },
      { type: 'trap-failed' },
    ],
    stood: [
      { seat: 0, move: { do: 'clone', prefer: shuffle(dice, SEATS) } },
      ...[0, 19].map((seat) => ({ seat, move: { vote: draw(dice, SEATS) } })),
    ],
    voices: [0, 19].map((seat) => ({ seat, seed: key(), menu: cabin.menu(state, seat) })),
    faction: key(),
    noteSeed: key(),
  };
}

test('the fullest sealed part of any season fits one block', () => {
  const dice = diceOf('part size');
  const pairs = ROLES.flatMap((one, i) => ROLES.slice(i + 1).map((other) => [one, other]));
  const sizes = pairs.map((lenders) => deflateSync(toJson(crowdedPart(lenders, dice))).length);
  console.log(`The fullest part takes ${Math.max(...sizes)} of ${PART_BLOCK} bytes`);
  expect(Math.max(...sizes)).toBeLessThan(PART_BLOCK);
});
