import type { Goal, Team } from '../../../../../engine/mafia/card';
import type { Departure } from '../../../../../engine/mafia/state';
import { nightAndDay } from '../../night-and-day';

type Sentence = (name: string) => string;

export const screens = {
  ...nightAndDay,
  iAm: (role: string) => `My card: ${role}.`,
  side: {
    town: (name) => `${name} is of the town.`,
    mafia: (name) => `${name} is Mafia.`,
    alone: (name) => `${name} plays alone.`,
  } satisfies Record<Team, Sentence>,

  fellowMafia: (names: string) => `With you in the Mafia: ${names}.`,
  onlyMafia: 'You are the only one in the Mafia.',
  theMafia: (names: string) => `The Mafia: ${names}.`,
  noMafia: 'There is no Mafia at this table.',
  sameCard: (names: string) => `Holding the same card: ${names}.`,
  onlyHolder: 'Nobody else holds this card.',
  usesLeft: (ability: string, left: number) => `${ability}: ${left > 0 ? `${left} left` : 'used up'}.`,
  survivesLeft: (left: number) =>
    left > 0 ? `Attacks you can still survive: ${left}.` : 'You won’t survive another attack.',

  notesHint:
    'The Mafia read each other’s notes, and so do other partners. Anyone else’s stay private: write anything, and typing gives nobody away.',
  dayQuestion: 'Who should leave town?',
  weightedBallots: 'Not every card’s ballot weighs the same, so the result may differ from the count of heads.',
  weightedTotals: 'Not every card’s ballot weighs the same, and the totals go by weight.',
  everyoneSleeps: 'The town sleeps',
  everyoneVotes: 'The town votes',
  youAreOutHint: 'Keep your secrets and watch. A team wins with all its members, living or not.',
  nightSilence: 'The town sleeps. Talk opens at dawn.',

  gone: { killed: 'killed', exiled: 'exiled' } satisfies Record<Departure, string>,
  news: {
    killed: (name) => `${name} was killed in the night.`,
    exiled: (name) => `${name} is exiled.`,
  } satisfies Record<Departure, Sentence>,
  calm: 'The town wakes up, and nobody is missing.',
  tie: (names: string) => `A tie between ${names}. Nobody is exiled.`,
  runoff: (names: string) => `A tie between ${names}. The town votes again.`,
  noVotes: 'Nobody voted, so nobody is exiled.',
  nothingLearned: 'You learned nothing last night.',
  /** A finding may be about someone other than the one who was named, so none of these says whom it is about. */
  youNamed: (name: string) => `You named ${name}.`,
  answer: (finding: string) => `The answer: ${finding}.`,
  findings: {
    team: { town: 'Town', mafia: 'Mafia', alone: 'a loner' } satisfies Record<Team, string>,
    tracked: (names: string) => `paid a visit to ${names}`,
    stayedHome: 'visited nobody',
    watched: (names: string) => `was visited by ${names}`,
    noVisitors: 'had no other visitors',
  },
  blocked: 'Someone got in your way, and you learned nothing.',
  survived: 'You were attacked in the night, and survived.',
  yourMove: (move: string) => `Your move: ${move}.`,

  winners: { town: 'The town wins', mafia: 'The Mafia win', draw: 'A draw' },
  winsAlone: (role: string, isShipped: boolean) => `${isShipped ? 'The ' : ''}${role} wins`,
  causes: {
    town: 'The last threat is gone. The town can sleep again.',
    mafia: 'The Mafia are half of the living, and can no longer be outvoted.',
    'be-exiled': 'The town voted for an exile, and that was the plan all along.',
    'be-last': 'Nobody is left who could stop the killing.',
    'nobody-alive': 'Nobody is left alive.',
    standoff: 'Two lone killers are left, and neither can get the better of the other.',
  } satisfies Record<string, string> & Partial<Record<Goal, string>>,
  survivorsWin: (names: string) => `Staying alive was enough to win for ${names}.`,
  stayed: 'survived',
};
