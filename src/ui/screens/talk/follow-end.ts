import type { Attachment } from 'svelte/attachments';

const NEAR_PX = 60;

/** Keeps a scrolling log at its newest line, unless the reader has scrolled up. */
export const followEnd =
  (onMove: (isAtEnd: boolean) => void): Attachment<HTMLElement> =>
  (log) => {
    let isAtEnd = true;
    const follow = () => isAtEnd && log.scrollTo({ top: log.scrollHeight });
    const note = () => onMove((isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_PX));
    const changes = new MutationObserver(follow);
    const resizes = new ResizeObserver(follow);
    changes.observe(log, { childList: true, subtree: true });
    resizes.observe(log);
    log.addEventListener('scroll', note);
    return () => {
      changes.disconnect();
      resizes.disconnect();
      log.removeEventListener('scroll', note);
    };
  };
