import { describe, expect, test } from 'vitest';
import { mafia } from '../../../../src/engine/mafia';
import * as form from '../../../../src/ui/games/mafia/night/form';
import { diceOf } from '../../../engine/dice';
import { everyMove, randomGame } from '../../../engine/random-play';
import { randomTable } from '../../../support/mafia-decks';
import { repeats } from '../../../support/sample';

const { actionOf, formOf, nextStep, NO_TAPS, withSeat, withSuit } = form;

function nightOf(setup, state, seat, seed = 0) {
  const voices = [{ seat, menu: mafia.menu(state, seat) }];
  const phase = { turn: mafia.turn(state), board: mafia.board(state), view: mafia.view(state, seat), voices };
  return form.nightOf(setup, phase, diceOf(seed));
}

/** The first night of the holder of `role`, at a table of seven. */
function holderOf(role, roles, seed = 0) {
  const setup = { deck: { roles }, firstNight: 'full' };
  const state = mafia.deal(setup, 7, diceOf('deal'));
  const seatOf = (id) => state.players.findIndex(({ card }) => card.id === id);
  return { night: nightOf(setup, state, seatOf(role), seed), seatOf };
}

const suitOf = (night, id) => night.form.suits.find((suit) => form.offerUnder(night, suit).do === id);

describe('the form that everyone fills in', () => {
  const board = (...gone) => ({ players: [...gone, ...Array(7 - gone.length).fill({ gone: null, role: null })] });
  const formFor = (roles, ...gone) => formOf({ deck: { roles } }, board(...gone), 2);
  const ONE_TAP = { suits: [], seats: 1, hasSelf: false };

  test('is one tap with the plain deck', () => expect(formOf({ deck: 'plain' }, board(), 2)).toEqual(ONE_TAP));

  test.each([
    ['don', { suits: ['spades', 'hearts'] }],
    ['vigilante', { suits: ['spades', 'hearts'] }],
    ['driver', { seats: 2 }],
    ['doctor', { hasSelf: true }],
  ])('grows for a %s, until everyone knows that the card is gone', (role, extra) => {
    const roles = { mafioso: 1, [role]: 1 };
    expect(formFor(roles)).toEqual({ ...ONE_TAP, ...extra });
    expect(formFor(roles, { gone: 'killed', role: null })).toEqual({ ...ONE_TAP, ...extra });
    expect(formFor(roles, { gone: 'exiled', role })).toEqual(ONE_TAP);
  });
});

describe('taps', () => {
  const ROLES = { don: 1, mafioso: 1, driver: 1, doctor: 1, detective: 1 };

  test('on either suit may be the Don’s kill', () => {
    const suits = Array.from({ length: 12 }, (_, seed) => suitOf(holderOf('don', ROLES, seed).night, 'kill'));
    expect(new Set(suits)).toEqual(new Set(['spades', 'hearts']));
  });

  test('that are only cover can be left out', () => {
    const { night, seatOf } = holderOf('detective', ROLES);
    const taps = withSeat(night, NO_TAPS, seatOf('don'));
    expect(nextStep(night.form, taps)).toBe('suit');
    expect(actionOf(night, taps)).toEqual({ do: 'inspect', on: seatOf('don') });
  });

  test('on a partner are kept for a search, and dropped for a kill', () => {
    const { night, seatOf } = holderOf('don', ROLES);
    const taps = withSeat(night, NO_TAPS, seatOf('mafioso'));
    expect(actionOf(night, taps)).toEqual({ do: null });
    expect(withSuit(night, taps, suitOf(night, 'search')).seats).toEqual([seatOf('mafioso')]);
    expect(withSuit(night, taps, suitOf(night, 'kill')).seats).toEqual([]);
  });

  test('on oneself heal the Doctor, and keep the Detective at home', () => {
    const onSelf = ({ night }) => actionOf(night, withSeat(night, NO_TAPS, night.seat)).do;
    expect([holderOf('doctor', ROLES), holderOf('detective', ROLES)].map(onSelf)).toEqual(['protect', null]);
    const { night } = holderOf('detective', { mafioso: 1, detective: 1 });
    expect(withSeat(night, NO_TAPS, night.seat)).toBeNull();
  });
});

test('in random decks, the full forms give every legal action and no other, and any form can be finished', () => {
  let checked = 0;
  for (let seed = 0; seed < repeats(200, 25); seed++) {
    const { setup, players } = randomTable(`form ${seed}`);
    for (const { state } of randomGame(mafia, setup, players, seed).slice(0, 7)) {
      for (let seat = 0; seat < players; seat++) {
        const night = nightOf(setup, state, seat, seed);
        if (!night) continue;
        const menu = mafia.menu(state, seat);
        let forms =
          night.form.suits.length > 0 ? night.form.suits.map((suit) => withSuit(night, NO_TAPS, suit)) : [NO_TAPS];
        for (let place = 1; place <= night.form.seats; place++) {
          const next = forms.map((taps) =>
            night.living.map((other) => withSeat(night, taps, other)).filter((one) => one?.seats.length === place),
          );
          expect(next.every((some) => some.length > 0)).toBe(true);
          forms = next.flat();
        }
        const actions = new Set(forms.map((taps) => JSON.stringify(actionOf(night, taps))));
        actions.delete('{"do":null}');
        const moves = everyMove(menu);
        expect([...actions].sort()).toEqual(moves.map((move) => JSON.stringify(move)).sort());
        const restored = form.tapsFor(night, moves.at(-1));
        expect([nextStep(night.form, restored), actionOf(night, restored)]).toEqual([null, moves.at(-1)]);
        checked++;
      }
    }
  }
  expect(checked).toBeGreaterThan(100);
});
