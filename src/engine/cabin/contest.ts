import type { Outcome } from '../core';
import type { Contest, GivenOptions, SetupOption } from '../core/contest';
import { SIDES, SPECIAL_ROLES } from './names';
import { BY_THE_BOOK, describeProblem, seasonOf, seasonProblem } from './season';
import { BADDIE_DEALS, DEFAULT_SETUP, PRESETS, SEASON_LIMITS, SEASON_NUMBERS, SEASON_SWITCHES } from './setup';
import type { SeasonNumber, SeasonSwitch, Setup } from './setup';
import type { Cabin } from './types';

/** The option for each of a season's fields. A switch's flag turns it away from the book. */
const SEASON_OPTIONS: Record<SeasonNumber | SeasonSwitch, { name: string; help: string }> = {
  baddieCount: { name: 'baddie-count', help: 'how many baddies there are' },
  startParts: { name: 'start-parts', help: 'parts on the bus at the start' },
  partsNeeded: { name: 'parts-needed', help: 'parts that the bus needs' },
  days: { name: 'days', help: 'days until the supplies run out' },
  closetPlaces: { name: 'closet-places', help: 'places in the closet' },
  publicTrust: { name: 'no-public-trust', help: 'each player sees only their own trust' },
  selfVoteInRelease: { name: 'self-vote-in-release', help: 'silence is a vote for oneself in a release vote too' },
  factShowsSide: { name: 'no-fact-shows-side', help: 'the Psychologist learns a role without its side' },
  dreamcatcherLasts: { name: 'no-dreamcatcher-lasts', help: 'a dreamcatcher works only on the next day' },
};

function numberOption(field: SeasonNumber): [string, SetupOption] {
  const { name, help } = SEASON_OPTIONS[field];
  const { min, max } = SEASON_LIMITS[field];
  return [name, { value: 'N', help: [`${help}: ${min} to ${max}, by the book ${BY_THE_BOOK[field]}`] }];
}

const switchOption = (field: SeasonSwitch): [string, SetupOption] => [
  SEASON_OPTIONS[field].name,
  { help: [SEASON_OPTIONS[field].help] },
];

function readRoles({ oneOf, whole, refuse }: GivenOptions, text: string): Setup['roles'] {
  const roles: Setup['roles'] = {};
  for (const item of text.split(',')) {
    const [, name = '', count = ''] =
      /^([^=]*)=(.*)$/.exec(item.trim()) ?? refuse(`--roles takes ROLE=N, as in blonde=2,athlete=0, not "${item}".`);
    const role = oneOf('A role in --roles', name, SPECIAL_ROLES);
    if (role in roles) refuse(`--roles names ${role} twice.`);
    roles[role] = whole(`${role} in --roles`, count, SEASON_LIMITS.roles.min, SEASON_LIMITS.roles.max);
  }
  return roles;
}

function setupFrom(given: GivenOptions, players: number): Setup {
  const { has, text, oneOf, whole } = given;
  const setup: Setup = {
    baddies: oneOf('--baddies', text('baddies') ?? DEFAULT_SETUP.baddies, BADDIE_DEALS),
    poltergeist: !has('no-poltergeist'),
    autoAction: !has('no-auto-action'),
    revealRoles: has('reveal-roles'),
  };
  const [preset, roles] = [text('preset'), text('roles')];
  if (preset !== undefined) setup.preset = oneOf('--preset', preset, PRESETS);
  if (roles !== undefined) setup.roles = readRoles(given, roles);
  for (const field of SEASON_NUMBERS) {
    const { name } = SEASON_OPTIONS[field];
    const { min, max } = SEASON_LIMITS[field];
    const value = text(name);
    if (value !== undefined) setup[field] = whole(`--${name}`, value, min, max);
  }
  for (const field of SEASON_SWITCHES) if (has(SEASON_OPTIONS[field].name)) setup[field] = !BY_THE_BOOK[field];

  const problem = seasonProblem(setup, players);
  if (!problem) return setup;
  return given.refuse(
    `This season can't be dealt to ${players}: ${describeProblem(problem, seasonOf(setup, players))}.`,
  );
}

/** A clone's end doesn't count, and nor does a death at the hands of a graduate Athlete. */
const hasBaddieKilled = ({ state, events }: Outcome<Cabin>) =>
  events.some((event) => {
    const death = event.to === 'nobody' && event.secret.type === 'death' ? event.secret : null;
    return death !== null && !death.clone && 'by' in death && state.characters[death.by]?.side === 'baddies';
  });

export const contest: Contest<Cabin> = {
  sides: SIDES,
  outcomes: () => SIDES,
  sideOf: (view) => view.side,
  incidents: { kills: { text: 'a baddie kills', hasHappened: hasBaddieKilled } },

  defaultPlayers: 11,
  options: {
    baddies: { value: 'KIND', help: ['roles (default), or plain: baddies are dealt as classmates'] },
    'no-poltergeist': { help: ["the poltergeist doesn't roll"] },
    'no-auto-action': { help: ['whoever declares nothing by day stays home'] },
    preset: {
      value: 'NAME',
      help: ['even: a season that gives each side about half the games;', 'the options below override it'],
    },
    roles: { value: 'ROLE=N,...', help: ['change the deck, as in blonde=2,athlete=0; by the book it has one of each'] },
    ...Object.fromEntries([...SEASON_NUMBERS.map(numberOption), ...SEASON_SWITCHES.map(switchOption)]),
  },
  setupFrom,

  /** What a preset comes to depends on the table, so a report spells it out. */
  describe(setup, players) {
    if (!setup.preset) return setup;
    const season = seasonOf(setup, players);
    return { ...setup, ...Object.fromEntries(SEASON_NUMBERS.map((field) => [field, season[field]])) };
  },
};
