// The back button closes the topmost dialog. To catch it, one spare history entry is pushed over the page's own.
// Closing a dialog in another way leaves that entry for the next dialog, because `history.back()` is asynchronous and
// would race with whatever the tap did next.
import type { Attachment } from 'svelte/attachments';
import { keepShieldOnTop } from './tap-shield';

const open: HTMLDialogElement[] = [];
let wasOnSpare = history.state === 'spare';
let hasLeftSpare = false;

addEventListener('popstate', () => {
  hasLeftSpare = wasOnSpare && history.state === 'beneath';
  wasOnSpare = history.state === 'spare';
  if (!hasLeftSpare) return;
  const top = open.at(-1);
  // As with Escape, a dialog that has steps of its own may go back one and stay open.
  if (top?.dispatchEvent(new Event('cancel', { cancelable: true }))) open.pop()?.close();
  if (!top) history.back();
  else if (open.length > 0) history.forward();
});

// The address may have been replaced while the spare entry was on top, so the entry beneath takes it over.
addEventListener('hashchange', ({ oldURL }) => hasLeftSpare && history.replaceState('beneath', '', oldURL));

/** Shows a dialog for as long as it is mounted. */
export const modal: Attachment<HTMLDialogElement> = (dialog) => {
  const opener = document.activeElement as HTMLElement | null;
  if (history.state !== 'spare') {
    history.replaceState('beneath', '');
    history.pushState('spare', '');
    wasOnSpare = true;
  }
  open.push(dialog);
  dialog.showModal();
  keepShieldOnTop(dialog);
  return () => {
    if (open.includes(dialog)) open.splice(open.indexOf(dialog), 1);
    keepShieldOnTop(open.at(-1));
    // A browser gives the focus back when a dialog is closed, but not when it is removed.
    if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
  };
};
