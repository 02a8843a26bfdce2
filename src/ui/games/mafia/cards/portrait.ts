import { cardIn, type Setup } from '../../../../engine/mafia/deck';
import { PORTRAITS } from '../art';

/** An id that the setup doesn't have gets the Stranger's. */
export const portraitOf = (setup: Pick<Setup, 'deck'>, id: string): string =>
  PORTRAITS[cardIn(setup, id)?.portrait ?? 'stranger'];
