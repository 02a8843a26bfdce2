/** Moves the focus to a new screen's heading, for keyboards and screen readers. An open dialog keeps the focus. */
export function takeFocus(heading: HTMLElement): void {
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

/**
 * WebKit draws a ring round whatever a script or a dialog focuses, even after a tap. The CSS hides it until a key is
 * pressed.
 */
export function noteInputKind(): void {
  const { dataset } = document.documentElement;
  addEventListener('pointerdown', () => (dataset.input = 'pointer'), { capture: true });
  addEventListener('keydown', () => (dataset.input = 'keyboard'), { capture: true });
}
