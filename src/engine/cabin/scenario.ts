import type { Seat } from '../core';
import type { Field, Staging, Table } from '../core/scenario';
import type { FixedRoll } from './day-scene';
import { openingState, type Hand } from './deal';
import { boundedTrust } from './effects/trust';
import {
  ACTION_NAMES,
  BUS_PARTS,
  CLOSET_SIZE,
  DAY_ACTIONS,
  HAUNTINGS,
  MAX_TRUST,
  QUESTIONS,
  ROLES,
  STORES,
} from './names';
import { resolve } from './resolve';
import { DEFAULT_SETUP, SetupSchema, type Setup } from './setup';
import { characterAt, othersFree, seatsOf, type State } from './state';
import type { Cabin } from './types';

function readSetup(field: Field): Setup {
  const options = field.fields(['baddies', 'poltergeist', 'autoAction', 'revealRoles'], 'option');
  const deals = SetupSchema.entries.baddies.options;
  return {
    baddies: options.baddies.given ? options.baddies.oneOf(deals, 'value') : DEFAULT_SETUP.baddies,
    poltergeist: options.poltergeist.boolean(DEFAULT_SETUP.poltergeist),
    autoAction: options.autoAction.boolean(DEFAULT_SETUP.autoAction),
    revealRoles: options.revealRoles.boolean(DEFAULT_SETUP.revealRoles),
  };
}

function open({ names, roles, field }: Table): State {
  const baddies = field('baddies').seats(names);
  const hands = roles.map((role, seat): Hand => {
    return { role: role.oneOf(ROLES, 'role'), side: baddies.includes(seat) ? 'baddies' : 'graduates' };
  });
  const state = openingState(readSetup(field('options')), hands);

  const { bus, garage, trust, closet } = field('start').fields(['bus', 'garage', 'trust', 'closet']);
  if (bus.given) state.bus = bus.integer(0, BUS_PARTS);
  if (garage.given) state.garage = garage.integer(0, 999);
  for (const [name, value] of trust.entries()) {
    const character = characterAt(state, name.seat(names));
    character.trust = boundedTrust(character, value.integer(0, MAX_TRUST));
  }
  for (const seat of closet.seats(names, CLOSET_SIZE)) characterAt(state, seat).inCloset = true;
  return state;
}

function readRoll(field: Field, names: string[]): FixedRoll {
  const { on, effect, do: action, to } = field.fields(['on', 'effect', 'do', 'to']);
  // A character may be called "bus". A roll with an effect means the character, since places have none.
  const store = effect.given ? undefined : STORES.find((place) => on.is(place));
  if (store) {
    field.fields(['on']);
    return { on: store };
  }
  return {
    on: on.seat(names),
    effect: effect.given ? effect.oneOf(HAUNTINGS, 'effect') : undefined,
    do: action.given ? action.oneOf(DAY_ACTIONS, 'day action') : undefined,
    to: to.given ? to.seat(names) : undefined,
  };
}

export const cabinStaging: Staging<Cabin> = {
  actions: ACTION_NAMES,
  answers: QUESTIONS,
  tableFields: ['baddies', 'start'],
  rigFields: { day: 'poltergeist' },
  open,

  translate(state, seat, action) {
    if (action.do !== 'clone') return action;
    // A preference is no target: naming someone who can't be raised is not illegal, only useless.
    const { on, prefer = on === undefined ? [] : [on], ...rest } = action;
    const raisable = seatsOf(othersFree(state, characterAt(state, seat)));
    return { ...rest, prefer: prefer.filter((one) => raisable.includes(one)) };
  },

  resolveRigged: (state, queue, dice, rig, names) => resolve(state, queue, dice, readRoll(rig, names)),

  dropped: ({ events }) =>
    events.flatMap((event) => ('secret' in event && event.secret.type === 'dropped' ? event.secret.who : [])),

  alive: ({ characters }) => characters.flatMap(({ alive }, seat) => (alive ? seat : [])),

  report: (board, phase, names) => ({
    closet: board.closet.map((seat) => names[seat]),
    trust: Object.fromEntries(names.map((name, seat) => [name, board.characters[seat]?.trust])),
    bus: board.bus,
    garage: board.garage,
    ...(phase === 'night' && { question: board.question }),
  }),

  named(notice, names) {
    const nameOf = (seat: Seat | null) => (seat === null ? null : names[seat]);
    return {
      ...notice,
      ...('who' in notice && { who: nameOf(notice.who) }),
      ...('on' in notice && { on: nameOf(notice.on) }),
      ...('to' in notice && { to: nameOf(notice.to) }),
      ...('visitors' in notice && { visitors: notice.visitors.map(nameOf) }),
    };
  },
};
