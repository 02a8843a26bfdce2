import swap from 'lucide-static/icons/arrow-left-right.svg?icon';
import block from 'lucide-static/icons/ban.svg?icon';
import visitors from 'lucide-static/icons/binoculars.svg?icon';
import attack from 'lucide-static/icons/crosshair.svg?icon';
import visit from 'lucide-static/icons/footprints.svg?icon';
import protect from 'lucide-static/icons/heart-pulse.svg?icon';
import role from 'lucide-static/icons/id-card.svg?icon';
import team from 'lucide-static/icons/search.svg?icon';
import guard from 'lucide-static/icons/shield.svg?icon';
import redirect from 'lucide-static/icons/split.svg?icon';
import disguise from 'lucide-static/icons/venetian-mask.svg?icon';
import type { Effect } from '../../../../engine/mafia/card';

export const EFFECT_ICONS: Record<Effect, typeof attack> = {
  attack,
  protect,
  guard,
  block,
  redirect,
  swap,
  disguise,
  'learn-team': team,
  'learn-role': role,
  'learn-visit': visit,
  'learn-visitors': visitors,
};
