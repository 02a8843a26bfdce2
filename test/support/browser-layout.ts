// What `inspect` measures on a screen. Each function runs in the page, so it can use nothing from outside itself.

/** Names whatever scrolls sideways or has text off the screen, outside a strip that shows its scroll bar. */
export function overflowing() {
  const shown = [...document.querySelectorAll('html, body *')].filter((element) => element.checkVisibility());
  const scrolls = (element) => element.matches('html') || getComputedStyle(element).overflowX === 'auto';
  const isStrip = (element) =>
    scrolls(element) &&
    element.clientHeight < 130 &&
    !element.matches('[role=log], main') &&
    getComputedStyle(element).scrollbarWidth !== 'none';
  const strips = shown.filter(isStrip);
  const isShortened = ({ parentElement: parent }) =>
    parent && (getComputedStyle(parent).textOverflow === 'ellipsis' || isShortened(parent));
  return shown
    .filter((element) => !element.closest('.unseen, svg, input, textarea'))
    .filter((element) => !strips.some((strip) => strip.contains(element)))
    .filter((element) => {
      if (scrolls(element) || element.matches('.button')) return element.scrollWidth > element.clientWidth + 1;
      const { left, right } = element.getBoundingClientRect();
      return element.textContent.trim() && (left < -1 || right > innerWidth + 1) && !isShortened(element);
    })
    .map((element) => element.outerHTML.slice(0, 160));
}

/**
 * Names each word that is split over two lines, be it ours or in someone's name, and each word of an ordinary length
 * that has lost its end to an ellipsis. Addresses and what people type may break anywhere, and a preview of a longer
 * text may be cut anywhere.
 */
export function brokenWords() {
  const [ORDINARY, LONGEST_NAME] = [12, 24];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const [range, broken] = [new Range(), []];
  const isCut = (element, { left, right }) => {
    const { overflowX, display } = getComputedStyle(element);
    if (overflowX === 'auto' || element.matches('body, dialog')) return false;
    const box = overflowX !== 'visible' && display !== 'inline' && element.getBoundingClientRect();
    return (box && (right > box.right + 0.5 || left < box.left - 0.5)) || isCut(element.parentElement, { left, right });
  };
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const parent = text.parentElement;
    if (parent.closest('svg, .unseen, [dir=auto], q, code, textarea') || !parent.checkVisibility()) continue;
    // The table screen breaks a name that fits at no size, since nobody can tap it to see the rest.
    if (parent.closest('.scaled [data-tight]')) continue;
    const isOneWord = text.data.trim().length <= ORDINARY;
    for (const { 0: token, index: start } of text.data.matchAll(/\S+/g)) {
      if (/[/\d_]|\w\.\w/.test(token)) continue;
      for (const { 0: word, index } of token.matchAll(/\p{L}{2,}/gu)) {
        range.setStart(text, start + index);
        range.setEnd(text, start + index + word.length);
        const boxes = [...range.getClientRects()];
        const isSplit = boxes.some(({ top }) => Math.abs(top - boxes[0].top) > 4);
        if (isSplit && word.length <= LONGEST_NAME)
          broken.push(`${word} is split in ${parent.outerHTML.slice(0, 120)}`);
        else if (isOneWord && isCut(parent, range.getBoundingClientRect())) {
          broken.push(`${word} is cut in ${parent.outerHTML.slice(0, 120)}`);
        }
      }
    }
  }
  return broken;
}

/**
 * Names each control that is under 44 px either way, or that a finger would miss within 44 px because a neighbour
 * overlaps it or its parent clips it. A link in running text is as big as its words.
 */
export function smallTargets() {
  const SIZE = 44;
  const CONTROLS = 'button, a[href], input, select, textarea, summary, [role=button], [role=tab], [role=option]';
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const isInText = (control) => control.matches('a') && getComputedStyle(control).display === 'inline';
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);

  /** Whether a tap there misses it, other than by being scrolled out of sight or under something that floats. */
  function misses(target, x, y) {
    const hit = document.elementFromPoint(x, y);
    if (!hit || target.contains(hit)) return false;
    const scroller = ancestors(target).find((one) => getComputedStyle(one).overflowY === 'auto');
    const floats = (one) => !one.contains(target) && /fixed|sticky|absolute/.test(getComputedStyle(one).position);
    const seen = scroller?.getBoundingClientRect() ?? { top: -Infinity, bottom: Infinity };
    // The margin is for the scroller's border.
    return y > seen.top + 2 && y < seen.bottom - 2 && !ancestors(hit).some(floats);
  }

  return [...top.querySelectorAll(CONTROLS)].flatMap((control) => {
    const target = control.closest('label') ?? control;
    if (!target.checkVisibility({ visibilityProperty: true }) || target.closest('.unseen') || isInText(target))
      return [];
    // These sizes leave out the shrinking of a button that has just been pressed.
    const { offsetWidth, offsetHeight } = target;
    const html = target.outerHTML.slice(0, 160);
    if (offsetWidth < SIZE || offsetHeight < SIZE) return `${offsetWidth}×${offsetHeight}: ${html}`;
    const { left, top, width, height } = target.getBoundingClientRect();
    const [x, y, reach] = [left + width / 2, top + height / 2, SIZE / 2 - 1.5];
    if (!target.contains(document.elementFromPoint(x, y))) return [];
    const isCrowded = [-reach, reach].some((by) => misses(target, x + by, y) || misses(target, x, y + by));
    return isCrowded ? `overlapped or clipped: ${html}` : [];
  });
}
