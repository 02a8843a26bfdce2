import type { ActionName } from '../../../../../engine/forest/names';

export const verbs: Record<ActionName, string> = {
  eat: 'Eat',
  rob: 'Rob',
  restore: 'Refill',
  dig: 'Dig',
  suspect: 'Suspect',
};
