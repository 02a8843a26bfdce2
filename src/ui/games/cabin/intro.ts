import { seasonOf, type Cabin } from '../../../engine/cabin';
import type { GameScreens } from '../../screens/game/screens';
import { BADDIE, PORTRAITS } from './art';
import { tableFor } from './season/edit';
import { intro as t } from './words';

export const introOf: GameScreens<Cabin>['intro'] = (setup, players) => {
  const season = seasonOf(setup, tableFor(players));
  return [
    { picture: PORTRAITS.engineer, title: t.bus, text: t.stranded(season) },
    { picture: BADDIE, title: t.baddies, text: t.hidden(season) },
    { picture: PORTRAITS.headman, title: t.round, text: t.phases },
  ];
};
