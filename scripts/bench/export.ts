import type { Page } from '@playwright/test';
import type { Lab } from './lab';
import { openLink, phoneOf, rest } from './phones';
import { median, ms, type Finding } from './report';
import { storyRoom } from './rooms';

const FORMATS = {
  'Web page': 'Save the page',
  Markdown: 'Save the Markdown',
  Forum: 'Save it all as one file',
};

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Opens the sheet anew, so that nothing is left from the last export. */
async function timeExport(page: Page, format: string, save: string) {
  await button(page, 'Export…').click();
  await button(page, format).waitFor();
  await rest();
  const start = Date.now();
  await button(page, format).click();
  await Promise.all([page.waitForEvent('download'), button(page, save).click()]);
  const time = Date.now() - start;
  const tasks = await page.evaluate(() => probe.longTasks);
  await page.keyboard.press('Escape');
  return { time, block: Math.max(0, ...tasks.filter(({ at }) => at >= start).map(({ duration }) => duration)) };
}

export async function measureExport(lab: Lab): Promise<Finding[]> {
  const room = await storyRoom(5000, { toTheEnd: true });
  const page = await phoneOf(lab, room, 1);
  await openLink(lab, page, room);
  await button(page, 'What really happened').click();

  const findings: Finding[] = [];
  for (const [format, save] of Object.entries(FORMATS)) {
    const runs = [];
    for (let run = 0; run < lab.runs; run++) runs.push(await timeExport(page, format, save));
    const samples = { times: runs.map(({ time }) => time), blocks: runs.map(({ block }) => block) };
    const block = median(samples.blocks);
    findings.push({
      what: `Exporting a game of 5,000 posts: ${format}`,
      ours: `${ms(median(samples.times))}, with a longest task of ${block > 0 ? ms(block) : 'under 50 ms'}`,
      samples,
    });
  }
  return findings;
}
