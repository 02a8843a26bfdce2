import type { Attachment } from 'svelte/attachments';

const MARGIN = 10;

/** Scrolls a positioned box, and nothing around it, to the line in it that has just changed. */
export const followChanges: Attachment<HTMLElement> = (box) => {
  const observer = new MutationObserver(([change]) => {
    const node = change?.addedNodes[0] ?? change?.target;
    const line = (node instanceof Element ? node : node?.parentElement)?.closest<HTMLElement>('header, li, p');
    if (!line) return;
    const [top, bottom] = [line.offsetTop - MARGIN, line.offsetTop + line.offsetHeight + MARGIN];
    box.scrollTop = Math.min(top, Math.max(box.scrollTop, bottom - box.clientHeight));
  });
  observer.observe(box, { subtree: true, childList: true, characterData: true, attributeFilter: ['src'] });
  return () => observer.disconnect();
};
