import { BADDIE } from '../../../engine/cabin/scoring';
import { wordsOf } from '../../locales/language';
import { wordFor, type ScoreWords } from '../../screens/game/score-words';
import { balance, roles, sides } from './words';

const { scores } = wordsOf('cabin/story');

export const words: ScoreWords = {
  ending: (winner) => wordFor(sides, winner)?.wins,
  side: (winner) => wordFor(balance, winner)?.name,
  role: (role) => (role === BADDIE ? scores.baddie : wordFor(roles, role)?.name),
  honour: (kind) => wordFor(scores.honours, kind),
};
