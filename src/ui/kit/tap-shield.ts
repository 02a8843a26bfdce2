// A tap often puts another control under the finger: the next screen's button, or the next row of a list. So after each
// tap an invisible shield lies on that spot for a moment, and takes the taps that follow in quick succession. The
// rest of the page stays live. A control that is meant to be tapped again and again opts out with `data-repeats`.

/** Systems count two clicks within this time as one double click. */
const SHIELD_MS = 500;

const shield = Object.assign(document.createElement('div'), { className: 'tap-shield' });
// It must not take the focus from the new screen, or close the keyboard.
shield.addEventListener('mousedown', (event) => event.preventDefault());
let lastTap: MouseEvent | null = null;

let topLayer: HTMLElement = document.body;

/** All that is outside the topmost dialog is inert, so the shield has to follow it. */
export function keepShieldOnTop(dialog: HTMLDialogElement | undefined): void {
  topLayer = dialog ?? document.body;
  if (lastTap) topLayer.append(shield);
}

function raiseShield(tap: MouseEvent): void {
  const { target, detail, clientX, clientY } = tap;
  // A keyboard's click has no `detail` and no position. A tap on a dialog element itself is a tap on its backdrop.
  if (detail === 0 || !(target instanceof Element) || target.closest('[data-repeats]')) return;
  if (target !== shield && !target.closest('button, a, summary') && !target.matches('dialog')) return;
  lastTap = tap;
  Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
  topLayer.append(shield);
  const lower = () => {
    if (lastTap !== tap) return;
    lastTap = null;
    shield.remove();
  };
  // A tap that waited for a busy page is delivered before the next frame, and so still meets the shield.
  setTimeout(() => requestAnimationFrame(lower), SHIELD_MS);
}

export const shieldSecondTaps = () => addEventListener('click', raiseShield, { capture: true });
