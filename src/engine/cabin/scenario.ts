import * as v from 'valibot';
import type { Seat } from '../core';
import type { Field, Staging, Table } from '../core/scenario';
import type { FixedRoll } from './day-scene';
import { openingState, type Hand } from './deal';
import { boundedTrust } from './effects/trust';
import { ACTION_NAMES, DAY_ACTIONS, HAUNTINGS, MAX_TRUST, QUESTIONS, ROLES, SPECIAL_ROLES, STORES } from './names';
import { resolve } from './resolve';
import { describeProblem, seasonProblem } from './season';
import {
  BADDIE_DEALS,
  DEFAULT_SETUP,
  HouseRulesSchema,
  PRESETS,
  SEASON_LIMITS,
  SEASON_NUMBERS,
  SEASON_SWITCHES,
  type Setup,
} from './setup';
import { characterAt, othersFree, seatsOf, type State } from './state';
import type { Cabin } from './types';

const SWITCHES = ['poltergeist', 'autoAction', 'revealRoles', ...SEASON_SWITCHES] as const;

const within = (field: Field, { min, max }: { min: number; max: number }) => field.integer(min, max);

/** Any setup will do, so that a season can be pasted in. Its deck is only checked, since the scenario deals the seats. */
function readSetup(field: Field): Setup {
  const options = field.fields(['baddies', ...SWITCHES, 'name', 'preset', 'roles', ...SEASON_NUMBERS], 'option');
  const setup = { ...DEFAULT_SETUP };
  if (options.baddies.given) setup.baddies = options.baddies.oneOf(BADDIE_DEALS, 'value');
  if (options.name.given) setup.name = options.name.shortText(SEASON_LIMITS.name.max, 'name');
  if (options.preset.given) setup.preset = options.preset.oneOf(PRESETS, 'preset');
  for (const name of SWITCHES) if (options[name].given) setup[name] = options[name].boolean(false);
  for (const name of SEASON_NUMBERS) if (options[name].given) setup[name] = within(options[name], SEASON_LIMITS[name]);
  for (const count of Object.values(options.roles.fields(SPECIAL_ROLES, 'role'))) {
    if (count.given) within(count, SEASON_LIMITS.roles);
  }
  return setup;
}

function open({ names, roles, field }: Table): State {
  const baddies = field('baddies').seats(names);
  const hands = roles.map((role, seat): Hand => {
    return { role: role.oneOf(ROLES, 'role'), side: baddies.includes(seat) ? 'baddies' : 'graduates' };
  });
  const rules = field('rules').given && field('rules').integer(1, 2) === 1 ? 1 : 2;
  const state = openingState(readSetup(field('options')), hands, rules);
  if (rules === 1 && !v.is(HouseRulesSchema, state.setup)) field('options').fail('a season needs "rules": 2');
  const problem = seasonProblem(state.setup, hands.length);
  if (problem) field('options').fail(describeProblem(problem, state.season));

  const { bus, garage, trust, closet } = field('start').fields(['bus', 'garage', 'trust', 'closet']);
  if (bus.given) state.bus = bus.integer(0, state.season.partsNeeded);
  if (garage.given) state.garage = garage.integer(0, 999);
  for (const [name, value] of trust.entries()) {
    const character = characterAt(state, name.seat(names));
    character.trust = boundedTrust(character, value.integer(0, MAX_TRUST));
  }
  for (const seat of closet.seats(names, state.season.closetPlaces)) characterAt(state, seat).inCloset = true;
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
  tableFields: ['baddies', 'start', 'rules'],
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
