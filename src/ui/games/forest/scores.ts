import { wordsOf } from '../../locales/language';
import { wordFor, type ScoreWords } from '../../screens/game/score-words';
import { t } from './words';

const { scores } = wordsOf('forest/story');

export const words: ScoreWords = {
  ending: (winner) => wordFor(t.winners, winner),
  side: (winner) => wordFor({ ...t.teams, draw: t.winners.draw }, winner),
  role: (role) => wordFor(t.roles, role),
  honour: (kind) => wordFor(scores.honours, kind),
};
