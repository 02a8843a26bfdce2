import type { ScoreWords } from '../../screens/game/score-words';

export const words = { ending: String, side: String, role: String, honours: {} } as unknown as ScoreWords;
