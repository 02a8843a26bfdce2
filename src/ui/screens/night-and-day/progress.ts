import type { Move } from '../../../engine/core';
import type { Declared, Progress } from '../../../room/view/types';

/** How far a seat's last ballot or action has got. One that has been taken back has nothing more to show. */
export function progressOf(declared: Declared<Move> | undefined): Progress | undefined {
  if (!declared?.last) return undefined;
  const { value, progress } = declared.last;
  const isTakenBack = ('vote' in value ? value.vote : value.do) === null;
  return isTakenBack && progress === 'accepted' ? undefined : progress;
}
