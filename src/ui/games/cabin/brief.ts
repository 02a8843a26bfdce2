import { seasonOf, type Cabin } from '../../../engine/cabin';
import { wordsOf } from '../../locales/language';
import type { Briefer } from '../../screens/game/brief';
import { differencesOf } from './season/differences';

const { brief: t } = wordsOf('cabin/story');

export const briefOf: Briefer<Cabin> = (setup, players) => {
  const { baddieCount, days, startParts, partsNeeded } = seasonOf(setup, players);
  const differences = differencesOf(setup, players);
  return {
    name: setup.name ?? null,
    rules: [
      t.table(players, baddieCount),
      t.goal(days, startParts, partsNeeded),
      differences.length > 0 ? t.differences(differences) : t.byTheBook,
    ],
  };
};
