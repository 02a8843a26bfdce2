/** The seasons saved on this device, each as its link. */
import type { Setup } from '../../../../engine/cabin';
import { SavedSetups } from '../../../screens/setups/saved-setups';
import { fragmentOf, readLink } from './link';

export const savedSeasons = new SavedSetups<Setup>('seasons:cabin', {
  write: fragmentOf,
  read(line) {
    const reading = readLink(line);
    return 'setup' in reading ? reading.setup : undefined;
  },
});
