import type { Page } from '@playwright/test';
import type { Lab } from './lab';
import { median, ms, percentile, type Finding } from './report';
import { storyRoom, type BenchRoom } from './rooms';
import { inSlowTab, installedPhone, reopen } from './slow-phone';

/** Two frames at 60 Hz, and a little for the clock's grain. */
const SMOOTH_MS = 34;
const POSTS = 5000;

/** Runs inside the page. Opens the chat, goes to its end, and flings it upwards at 3,600 px a second for 240 frames. */
async function scrollChat() {
  const frame = () => new Promise<number>((resolve) => requestAnimationFrame(() => resolve(performance.now())));
  const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
  const shownPost = () =>
    [...document.querySelectorAll('[data-post]')].find((post) => post.checkVisibility({ visibilityProperty: true }));

  // The rest of the app's code is fetched once the game is on the screen, and must not be timed as scrolling.
  await pause(5000);
  const start = performance.now();
  [...document.querySelectorAll<HTMLElement>('nav button')].find((tab) => tab.innerText.includes('Chat'))?.click();
  while (!shownPost()) if ((await frame()) - start > 60_000) throw new Error('The chat did not open');
  await pause(0);
  const opening = performance.now() - start;

  const log = document.querySelector('[role=log]');
  if (!log) throw new Error('The chat has no log');
  log.dispatchEvent(new KeyboardEvent('keydown', { key: 'End', bubbles: true }));
  await pause(1000);
  const gaps: number[] = [];
  let travelled = 0;
  for (let last = await frame(); gaps.length < 240;) {
    const before = log.scrollTop;
    log.scrollTop -= 60;
    travelled += before - log.scrollTop;
    const now = await frame();
    gaps.push(now - last);
    last = now;
  }
  if (travelled < 0.9 * 60 * gaps.length) throw new Error(`The chat scrolled only ${travelled} px`);
  if (log.scrollHeight - log.scrollTop < 0.9 * travelled) throw new Error('The chat went back to its end');
  return { opening, gaps };
}

/** Each figure is the median of the runs', and each run has a new tab. */
export async function scrollFindings(lab: Lab, phone: Page, room: BenchRoom, content: string): Promise<Finding[]> {
  const runs: Awaited<ReturnType<typeof scrollChat>>[] = [];
  while (runs.length < lab.runs) {
    runs.push(
      await inSlowTab(phone, async (tab) => {
        await reopen(lab, tab, room);
        return tab.evaluate(scrollChat);
      }),
    );
  }
  const opening = runs.map((run) => run.opening);
  const [middle, slow, longest] = [
    runs.map(({ gaps }) => median(gaps)),
    runs.map(({ gaps }) => percentile(gaps, 0.95)),
    runs.map(({ gaps }) => Math.max(...gaps)),
  ];
  return [
    { what: `Opening a chat of ${content}, CPU slowed 4 ×`, ours: ms(median(opening)), samples: { opening } },
    {
      what: 'Scrolling it: the median frame; the 95th percentile; the longest',
      ours: [middle, slow, longest].map((figures) => ms(median(figures))).join('; '),
      target: { text: `95th ≤ ${SMOOTH_MS} ms`, isMet: median(slow) <= SMOOTH_MS },
      samples: { middle, slow, longest },
    },
  ];
}

export async function measureScroll(lab: Lab): Promise<Finding[]> {
  const room = await storyRoom(POSTS);
  return scrollFindings(lab, await installedPhone(lab, room), room, '5,000 posts');
}
