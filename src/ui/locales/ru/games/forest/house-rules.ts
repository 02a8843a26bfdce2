import type * as en from '../../../en/games/forest/house-rules';
import { commonRules } from '../../house-rules';

export const houseRules: typeof en.houseRules = {
  title: commonRules.title,
  none: commonRules.none,
  needsUpdate:
    'Эта комната создана в прошлой версии Nightwood. Если включить любое из правил, игроков со старым приложением попросят обновиться.',
  rules: {
    parity: { name: 'Победа при равенстве сил', gist: 'Хищники побеждают, как только их не меньше, чем травоядных.' },
    secretBallot: commonRules.secretBallot,
    tie: commonRules.runoff,
    lastWords: commonRules.lastWords,
  },
};
