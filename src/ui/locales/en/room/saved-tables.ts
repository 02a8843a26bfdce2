import { counted } from '../plural';

export const savedTables = {
  open: 'Save this table for next time',
  title: 'Saved tables',
  edit: 'Edit',
  hint: (most: number) =>
    `A table is the game, its settings and its pace. This device keeps up to ${most}, and a tap sets one in any lobby.`,
  needsUpdate:
    'This room was made by an earlier Nightwood. If a saved table brings newer rules, players who still have that app are asked to update.',
  name: 'A name for it',
  nameless: 'No name',
  save: 'Save',
  saved: 'Saved on this device.',
  editOne: (name: string) => `Rename or overwrite ${name}`,
  rename: 'Rename',
  overwriteWithThese: 'Overwrite with this lobby’s settings',
  overwriteAsk: (name: string) => `Overwrite “${name}”?`,
  overwriteHint: 'This lobby’s game, settings and pace take the place of those saved under that name.',
  overwrite: 'Overwrite',
  deleteOne: (name: string) => `Delete ${name}`,
  deleteAsk: (name: string) => `Delete “${name}”?`,
  delete: 'Delete',
  refusals: (limits: { tables: number; nameLetters: number }) => ({
    'empty-name': 'Type a name first.',
    'long-name': `That name is too long: ${counted(limits.nameLetters, 'letter')} at most.`,
    'name-taken': 'Another table has that name.',
    'too-many': `This device keeps ${counted(limits.tables, 'table')}. Delete or overwrite one.`,
    'no-storage': 'This browser’s storage is blocked or full, so nothing was changed.',
  }),
  unusable: (name: string) => `“${name}” can’t be used here, but stays saved`,
  problems: {
    damaged: 'What was stored is damaged.',
    'unknown-game': 'It is for a game that this version doesn’t have. Update the app.',
    'unknown-settings': 'It has settings that this version doesn’t know. Update the app.',
    'unknown-pace': 'This browser doesn’t know its time zone, or its timers don’t suit the game.',
    'not-loaded': 'Its game hasn’t been loaded. Connect to the network and try again.',
  },
};
