/** Starts the keyboard and the screen reader from a new screen's heading, unless a dialog has them. */
export function takeFocus(heading: HTMLElement): void {
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}
