import type { RoomView } from '../../room/view/types';

/** Whether there is, or is about to be, a secret that goes with the hosting. */
export const isGameOn = ({ stage }: RoomView) =>
  stage.kind === 'dealing' || (stage.kind === 'play' && !stage.play.now.turn.winner);
