import Footprints from 'lucide-static/icons/footprints.svg?icon';
import Skull from 'lucide-static/icons/skull.svg?icon';
import type { Role } from '../../../engine/forest/names';
import type { Forest } from '../../../engine/forest/types';
import type { TableGame } from '../../screens/night-and-day/types';
import { BACK, PORTRAITS } from './art';
import { tellNews, tellNotices, tellOwnAction } from './formatters';
import { t } from './words';

export const game: TableGame<Forest> = {
  words: t,
  back: BACK,
  icons: { eaten: Skull, left: Footprints },
  seatsOf: ({ animals }) => animals,
  roleOf: (_, role) => ({ name: t.roles[role as Role], picture: PORTRAITS[role as Role] }),
  tellNews,
  tellOwnAction,
  tellNotices,
};
