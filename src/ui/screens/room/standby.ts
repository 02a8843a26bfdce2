/**
 * The newest tab takes a room over. If it is a dealer's and then goes, the game would stop with nobody there to notice.
 * So it says that it has gone, and a tab that it displaced opens the room again. A tab that crashes or is killed says
 * nothing, so it also holds a lock, which the browser frees. Plain http has no locks.
 */
import { holdLock } from '../../kit/web-lock';

const nameOf = (room: string) => `nightwood:standby:${room}`;

/** Waiting in the lock's queue would hold up a third tab's request, so a tab on standby looks now and then instead. */
const LOOK_MS = 3000;

/** Marks this tab as the room's dealer, until the function that it gives is called. */
export const markDealing = (room: string) => holdLock(nameOf(room));

export function callStandby(room: string): void {
  const tabs = new BroadcastChannel(nameOf(room));
  tabs.postMessage(null);
  tabs.close();
}

/** Calls `onCalled` at most once. Gives a function that stops waiting. */
export function standBy(room: string, onCalled: () => void): () => void {
  const tabs = new BroadcastChannel(nameOf(room));
  let isWaiting = true;
  const timer = setInterval(() => void look(), LOOK_MS);
  function stop() {
    isWaiting = false;
    clearInterval(timer);
    tabs.close();
  }
  function call() {
    if (!isWaiting) return;
    stop();
    onCalled();
  }
  async function look() {
    const locks = await navigator.locks?.query();
    if (locks?.held?.every(({ name }) => name !== nameOf(room))) call();
  }
  tabs.onmessage = call;
  return stop;
}
