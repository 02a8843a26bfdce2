import { isShipped } from '../../../engine/mafia/cards';
import { isolated } from '../../locales/format';
import { wordsOf } from '../../locales/language';
import { wordFor, type ScoreWords } from '../../screens/game/score-words';
import { cards, t } from './words';

const { scores } = wordsOf('mafia/story');

const role: ScoreWords['role'] = (id, ownName) => ownName ?? (isShipped(id) ? cards.shipped[id].name : undefined);

export const words: ScoreWords = {
  ending(winner, ownName) {
    const name = role(winner, ownName);
    return name === undefined ? wordFor(t.winners, winner) : t.winsAlone(isolated(name), ownName === undefined);
  },
  side: (winner, ownName) =>
    role(winner, ownName) ??
    wordFor({ town: cards.teams.town, mafia: cards.teams.mafia, draw: t.winners.draw }, winner),
  role,
  honour: (kind) => wordFor(scores.honours, kind),
};
