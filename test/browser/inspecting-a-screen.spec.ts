// Every other test trusts `inspect` to see these faults, so here it is shown some.
import { expect, test } from '../support/browser';
import { brokenWords, overflowing, smallTargets } from '../support/browser-layout';

test('split and cut names, small and crowded targets, and a hidden sideways scroll are all noticed', async ({
  page,
}) => {
  await page.setContent(`
    <style>
      p { width: 50px; overflow-wrap: anywhere }
      button { display: block; width: 44px; height: 44px }
      .clip { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
    </style>
    <p><bdi>Константин</bdi></p>
    <p class="clip">Maximiliana</p>
    <p class="clip">${'Щ'.repeat(24)}</p>
    <p dir="auto">Whateverpeopletype</p>
    <div>A <a href="#">link</a> in a sentence</div>
    <button id="good"></button>
    <button id="low" style="height: 43px"></button>
    <button id="overlapped"></button>
    <button style="position: relative; margin-top: -6px"></button>
    <div style="height: 38px; overflow: clip"><button id="clipped"></button></div>
    <div id="strip" style="width: 50px; overflow-x: auto; scrollbar-width: none">Подозреваю</div>`);
  const holding = (...parts: string[]) => parts.map((part) => expect.stringContaining(part));

  expect(await page.evaluate(brokenWords)).toEqual(holding('Константин is split', 'Maximiliana is cut'));
  expect(await page.evaluate(smallTargets)).toEqual(holding('"low"', '"overlapped"', '"clipped"'));
  expect(await page.evaluate(overflowing)).toEqual(holding('"strip"'));
});
