import type { ActionName, Effect } from '../../../../../engine/forest/names';

type Pair = (who: string, whom: string) => string;

export const story = {
  meant: {
    eat: (who, whom) => `${who} picks ${whom} as the pack’s prey.`,
    rob: (who, whom) => `${who} creeps off to rob ${whom}.`,
    restore: (who, whom) => `${who} takes food to ${whom}.`,
    dig: (who, whom) => `${who} digs through to ${whom}.`,
    suspect: (who, whom) => `${who} suspects ${whom}.`,
  } satisfies Record<ActionName, Pair>,
  tooLate: 'But the wolves come first, and nothing comes of it.',
  split: (names: string) => `The pack is torn between ${names}, so chance decides.`,
  effects: {
    'theft-proof': 'A Beaver never goes short, so it does no harm.',
    'half-empty': 'Half the larder is gone.',
    empty: 'The larder is now bare.',
    refilled: 'The larder is full again.',
    'not-needed': 'Nothing was missing.',
    'found-predator': 'A predator lives here!',
    'found-herbivore': 'A herbivore lives here.',
  } satisfies Record<Effect, string>,

  eaten: (who: string, wolves: string) => `${who} is eaten, picked out by ${wolves}.`,
  left: (who: string, fox: string, nights: string) =>
    `${who} leaves the forest hungry, robbed by ${fox} on nights ${nights}.`,

  chart: 'The forest, day by day',
  supplies: 'Supplies',
  key: 'A ribbon thins when its larder is robbed. A cross: eaten, exiled or gone hungry.',
};

export { brief } from './brief';

export { scores } from './scores';
