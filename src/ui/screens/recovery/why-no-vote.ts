import type { RoomView } from '../../../room/view/types';
import { recovery as t } from '../../locales/room';

/** Why the players can't appoint a host just now, or null if they can. */
export const whyNoVote = ({ hosting, stage }: RoomView) =>
  hosting.canElect ? null : stage.kind === 'play' ? t.tooFewToVote : t.onlyHostDecides;
