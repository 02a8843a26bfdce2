import type { Attachment } from 'svelte/attachments';

/**
 * Fits a fixed frame into what the on-screen keyboard leaves. Android shrinks the page for it, but iOS only covers it.
 */
export const aboveKeyboard: Attachment<HTMLElement> = (frame) => {
  const seen = visualViewport;
  if (!seen) return;
  function fit() {
    const field = frame.querySelector('input:focus, textarea:focus');
    // Pinching shrinks the visual viewport too, and must magnify the frame instead.
    const isCovered = seen && field && seen.scale < 1.01;
    frame.style.top = isCovered ? `${seen.offsetTop}px` : '';
    frame.style.height = isCovered ? `${seen.height}px` : '';
    if (isCovered) field.scrollIntoView({ block: 'nearest' });
  }
  seen.onresize = seen.onscroll = fit;
  return () => {
    if (seen.onresize === fit) seen.onresize = seen.onscroll = null;
  };
};
