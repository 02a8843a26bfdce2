import type { SeasonNumber, SeasonProblem } from '../../../../../engine/cabin';
import { counted } from '../../plural';

/** `flipped` describes a season that has the switch the other way from the book. */
const rule = (label: string, hint: string, flipped: string) => ({ label, hint, flipped });

/** What everyone reads of a season, in the lobby and the rule book. Its sheet and page are in `seasons.ts`. */
export const season = {
  season: 'Season',
  houseRules: 'House rules',
  choose: 'Which season',
  kinds: { book: 'By the book', even: 'Even', own: 'Custom' },
  titles: { book: 'By the book', even: 'Even odds', own: 'A custom season' },
  edit: 'Edit, save or open a season',
  keep: 'Save or share this season',

  byTheBook: 'The original rules: every role is different, and two players are secretly baddies.',
  fitted: (players: number) => `Fitted to the table so that both sides have a fair chance. With ${players} players:`,
  partlyFitted: (players: number) => `Some numbers follow the size of the table. With ${players} players:`,
  sameAsBook: 'the same as by the book.',
  differences: 'How it differs from the book',
  numbers: {
    baddieCount: (count: number) => counted(count, 'baddie'),
    startParts: (count: number) => `${counted(count, 'part')} at the start`,
    partsNeeded: (count: number) => `${counted(count, 'part')} needed`,
    days: (count: number) => counted(count, 'day'),
    closetPlaces: (count: number) => `${counted(count, 'place')} in the closet`,
  } satisfies Record<SeasonNumber, unknown>,
  repeated: (role: string, count: number) => `${role} × ${count}`,
  absent: (roles: string[]) => `Left out: ${roles.join(', ')}`,

  rules: {
    baddies: rule(
      'Baddies have roles too',
      'Otherwise they are plain classmates, with only their dirty tricks.',
      'Baddies have no roles',
    ),
    poltergeist: rule(
      'The poltergeist',
      'Each day it breaks a part or meddles with someone’s action.',
      'No poltergeist',
    ),
    autoAction: rule(
      'Random action for the silent',
      'Otherwise whoever chooses nothing by day stays home.',
      'The silent stay home',
    ),
    revealRoles: rule(
      'Show the roles of the dead',
      'Otherwise every role is secret until the end.',
      'The roles of the dead are shown',
    ),
    publicTrust: rule('Trust is public', 'Otherwise each player sees only their own.', 'Trust is hidden'),
    selfVoteInRelease: rule(
      'Silence counts in a release vote',
      'It is then a vote for oneself, and can outweigh an inmate’s votes.',
      'Silence counts in a release vote',
    ),
    factShowsSide: rule(
      'The Psychologist learns the side',
      'Otherwise an inmate’s role doesn’t tell whether they are a baddie.',
      'The Psychologist learns no side',
    ),
    dreamcatcherLasts: rule(
      'A dreamcatcher lasts',
      'Otherwise it keeps the poltergeist off for the next day only.',
      'A dreamcatcher lasts one day',
    ),
  },
  problems: {
    'bus-already-whole': 'The bus must start with fewer parts than it needs',
  } satisfies Record<SeasonProblem, string>,

  earlierRules: (players: number) =>
    `This room has the rules of an earlier Nightwood. The new ones add seasons and tables of up to ${players}, and bar a second trap however the first one failed. Your house rules stay; players with the earlier app will be asked to update.`,
  moveOn: 'Switch to the new rules',
};
