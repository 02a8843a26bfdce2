/** Makes text fit the box that the layout gives it. Lengths are those of the 1280×720 design: see `canvasFor`. */
import type { Attachment } from 'svelte/attachments';

/** No text on the table screen is smaller: 1/45 of a 16:9 screen's height. */
const MIN_FONT_SIZE = 16;

/** Runs `layOut` now, and again whenever the box's size, its content or the fonts change. */
const keeping =
  (layOut: (box: HTMLElement) => void): Attachment<HTMLElement> =>
  (box) => {
    const run = () => layOut(box);
    let frame = 0;
    // Not at once: a size that changes inside a ResizeObserver's callback is reported as an error.
    const resizes = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(run);
    });
    const edits = new MutationObserver(run);
    resizes.observe(box);
    edits.observe(box, { subtree: true, childList: true, characterData: true });
    document.fonts.addEventListener('loadingdone', run);
    // Once the boxes around it have their content too.
    queueMicrotask(run);
    return () => {
      cancelAnimationFrame(frame);
      resizes.disconnect();
      edits.disconnect();
      document.fonts.removeEventListener('loadingdone', run);
    };
  };

/** The largest whole size up to `max` that `fits`, or null if not even the smallest does. */
function largestSize(max: number, fits: (size: number) => boolean): number | null {
  if (fits(max)) return max;
  if (!fits(MIN_FONT_SIZE)) return null;
  let [low, high] = [MIN_FONT_SIZE, max];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/**
 * Shrinks the type of a box's only child, from the box's own font size, until it fits. Words are kept whole if they can
 * be at any size. If not, the child gets `data-tight`, for the style sheet to let them break.
 */
export const fitText = keeping((box) => {
  const text = box.firstElementChild;
  if (!(text instanceof HTMLElement) || !box.isConnected) return;
  const max = Math.max(MIN_FONT_SIZE, Math.floor(parseFloat(getComputedStyle(box).fontSize)));
  const fits = (size: number) => {
    text.style.fontSize = `${size}px`;
    return text.offsetHeight <= box.clientHeight && text.scrollWidth <= text.clientWidth;
  };
  text.toggleAttribute('data-tight', false);
  const whole = largestSize(max, fits);
  text.toggleAttribute('data-tight', whole === null);
  text.style.fontSize = `${whole ?? largestSize(max, fits) ?? MIN_FONT_SIZE}px`;
});

const itemsIn = (box: HTMLElement, selector = ':scope > *') => [...box.querySelectorAll<HTMLElement>(selector)];

/** Hides these items, in this order, until the rest of the box is whole. */
function dropToFit(box: HTMLElement, items: HTMLElement[]): void {
  for (const item of items) item.hidden = false;
  for (const item of items) {
    if (box.scrollHeight <= box.clientHeight) break;
    item.hidden = true;
  }
}

export const keepLast = keeping((box) => dropToFit(box, itemsIn(box)));
export const keepFirst = keeping((box) => dropToFit(box, itemsIn(box).reverse()));

/** Drops a table's last rows, and tells how many. If not even its first row fits, the whole of it goes. */
export const keepFirstRows = (ondrop: (count: number) => void) =>
  keeping((box) => {
    const rows = itemsIn(box, 'tbody tr').slice(1);
    dropToFit(box, [...itemsIn(box), ...rows].reverse());
    ondrop(rows.filter(({ hidden }) => hidden).length);
  });
