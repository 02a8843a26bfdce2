import type { Setup } from '../../../../engine/cabin';
import type { Opened, SetupFormat } from '../../../screens/setups/format';
import { nameOf } from './differences';
import type { Reading } from './fields';
import { fileNameOf, fileOf, readFile, readText } from './file';
import { fragmentOf, readLink } from './link';
import { tellRefusal } from './refusal';
import { savedSeasons } from './saved';
import { editor } from './words';

const opened = (reading: Reading): Opened<Setup> =>
  'refusal' in reading ? { refusal: tellRefusal(reading.refusal) } : reading;

export const seasonFormat: SetupFormat<Setup> = {
  words: editor,
  saved: savedSeasons,
  nameOf,
  faultOf(setup) {
    const reading = readLink(fragmentOf(setup));
    return 'refusal' in reading ? tellRefusal({ cause: reading.refusal.cause }) : null;
  },
  fragmentOf,
  fileOf,
  fileNameOf,
  readText: (text) => opened(readText(text)),
  readFile: (file) => readFile(file).then(opened),
};
