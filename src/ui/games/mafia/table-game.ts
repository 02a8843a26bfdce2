import Skull from 'lucide-static/icons/skull.svg?icon';
import type { Mafia } from '../../../engine/mafia/types';
import type { TableGame } from '../../screens/night-and-day/types';
import { BACK } from './art';
import { portraitOf } from './cards/portrait';
import { roleName } from './cards/wording';
import { tellNews, tellNotices, tellOwnAction } from './formatters';
import { t } from './words';

export const game: TableGame<Mafia> = {
  words: t,
  back: BACK,
  icons: { killed: Skull },
  seatsOf: ({ players }) => players,
  roleOf: ({ setup }, role) => ({ name: roleName(setup, role), picture: portraitOf(setup, role) }),
  tellNews,
  tellOwnAction,
  tellNotices,
};
