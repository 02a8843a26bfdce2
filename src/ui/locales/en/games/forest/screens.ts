import type { DeckProblem } from '../../../../../engine/forest/deck';
import type { ActionName, Departure, Notice, Role, Team, Winner } from '../../../../../engine/forest/names';
import { nightAndDay } from '../../night-and-day';
import { commonRules } from '../../house-rules';
import { counted } from '../../plural';

type Sentence = (name: string) => string;
/** `name` is that of the animal whom the player named that night. */
type NoticeSentences = { [N in Notice as N['type']]: (name: string, notice: N) => string };

const roles: Record<Role, string> = { wolf: 'Wolf', fox: 'Fox', beaver: 'Beaver', mole: 'Mole', hare: 'Hare' };

const team: Record<Team, Sentence> = {
  predators: (name) => `${name} is a predator.`,
  herbivores: (name) => `${name} is a herbivore.`,
};

export const screens = {
  ...nightAndDay,
  roles,
  many: { wolf: 'Wolves', fox: 'Fox', beaver: 'Beaver', mole: 'Mole', hare: 'Hares' } satisfies Record<Role, string>,
  teams: { predators: 'Predators', herbivores: 'Herbivores' } satisfies Record<Team, string>,
  powers: {
    wolf: 'From the second night on, the pack eats one animal a night. Wolves know each other, but not the Fox.',
    fox: 'From the second night on, robs one animal a night. Robbed twice, it leaves the forest. She doesn’t know the wolves.',
    beaver: 'From the second night on, gives one animal back all that the Fox stole. Thefts never hurt him.',
    mole: 'Every night, the first too, digs through to one animal and learns its team.',
    hare: 'Sleeps soundly at night. By day, listens hard and votes.',
  } satisfies Record<Role, string>,
  pack: (names: string) => `Your pack: ${names}.`,
  iAm: (role: string, isCommon: boolean) => `I am ${isCommon ? 'a' : 'the'} ${role}.`,
  loneWolf: 'You are the only wolf.',
  robbedOnce: 'You have been robbed once. One more theft and you leave.',

  deck: 'The deck',
  deckFor: (players: number) => `Made to fit ${counted(players, 'player')}. It follows the table as people join.`,
  deckEdited: 'Hares take the seats that are left.',
  fitTable: 'Fit the table',
  revealRoles: commonRules.revealRoles.name,
  revealRolesHint: commonRules.revealRoles.gist,
  problems: {
    'too-many-cards': 'The deck has more cards than players',
    'no-predator': 'The deck needs a predator',
    'no-herbivore': 'The deck needs a herbivore',
    'parity-at-deal': 'The predators would win at once: they are half of the table',
  } satisfies Record<DeckProblem, string>,

  prompts: {
    eat: 'Name the pack’s prey. Whoever most wolves name is eaten.',
    rob: 'Name whose larder to rob. Twice robbed, they leave the forest.',
    restore: 'Name whose larder to refill. It undoes every theft from them.',
    dig: 'Name whom to dig through to. At dawn you learn their team.',
    suspect: 'You have no move. Tap whom you suspect: it is just a guess.',
  } satisfies Record<ActionName, string>,
  pickOne: 'Pick an animal',
  nobodyPicked: 'No animal picked',
  nightPrompt: 'Everyone taps an animal, so nobody can tell who really acts at night.',
  tonight: (prompt: string) => `Tonight: ${prompt}`,
  picks: (wolf: string, prey: string) => `${wolf} picks ${prey}.`,
  notesHint:
    'Wolves read each other’s notes. Anyone else’s stay private: write anything, and typing gives nobody away.',
  dayQuestion: 'Who should leave the forest?',
  everyoneSleeps: 'The forest sleeps',
  everyoneVotes: 'The forest votes',
  youAreOutHint: 'Keep your secrets and watch. If your team wins, so do you.',
  nightSilence: 'The forest sleeps. Talk opens at dawn.',

  gone: { eaten: 'eaten', left: 'left hungry', exiled: 'exiled' } satisfies Record<Departure, string>,
  news: {
    eaten: (name) => `${name} was eaten in the night.`,
    left: (name) => `${name} has an empty larder, and leaves for another forest.`,
    exiled: (name) => `${name} is exiled.`,
  } satisfies Record<Departure, Sentence>,
  calm: 'A quiet night: everyone woke up.',
  tie: (names: string) => `A tie between ${names}. Nobody is exiled.`,
  runoff: (names: string) => `A tie between ${names}. The forest votes again.`,
  noVotes: 'Nobody voted, so nobody is exiled.',
  team,
  notices: {
    team: (name, notice) => team[notice.team](name),
    robbed: () => 'The Fox robbed your larder.',
    restored: () => 'The Beaver refilled your larder.',
  } satisfies NoticeSentences,
  did: {
    eat: (name) => `You named ${name} as prey.`,
    rob: (name) => `You set out to rob ${name}.`,
    restore: (name) => `You took food to ${name}.`,
    dig: (name) => `You dug through to ${name}.`,
    suspect: (name) => `You suspected ${name}.`,
  } satisfies Record<ActionName, Sentence>,

  winners: {
    predators: 'The predators win',
    herbivores: 'The herbivores win',
    draw: 'A draw',
  } satisfies Record<Winner, string>,
  causes: {
    predators: 'Not one herbivore is left in the forest.',
    herbivores: 'The last predator is gone. Sleep well.',
    draw: 'Only the Fox and the Beaver are left, and neither can budge the other.',
  } satisfies Record<Winner, string>,
  parityWin: 'The predators are half of the forest, and can no longer be outvoted.',
  stayed: 'still in the forest',
};
