import type { Page } from '@playwright/test';
import { toBase64Url } from '../../src/crypto/bytes';
import { fragmentOf } from '../../src/room/link';
import type { Lab } from './lab';
import type { BenchRoom } from './rooms';

export const openLink = (lab: Lab, page: Page, { invitation }: BenchRoom) =>
  page.goto(lab.urlFor(page) + fragmentOf(invitation));

/** Gives a phone one member's keys, and `entries` in the room's cache. */
export async function seed(
  lab: Lab,
  page: Page,
  room: BenchRoom,
  member: number,
  entries = room.entries,
): Promise<Page> {
  await lab.visit(page, 'seed');
  const link = fragmentOf({ ...room.invitation, seed: room.seeds[member] });
  const texts = entries.map(({ bytes }) => toBase64Url(bytes)).join(' ');
  await page.evaluate((it) => seedRoom(it.link, it.texts), { link, texts });
  return page;
}

export const phoneOf = async (lab: Lab, room: BenchRoom, member: number, entries = room.entries) =>
  seed(lab, await lab.newPhone(), room, member, entries);

/** Has the app precached, as it is after any earlier visit. */
export async function install(lab: Lab, page: Page): Promise<void> {
  await page.goto(lab.urlFor(page));
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
}

export const untilLinked = (page: Page, peers: number) =>
  page.waitForFunction((least) => probe.links.length >= least, peers, { polling: 100 });

/** Every member's phone, with the app open and a link to each other. */
export async function openAll(lab: Lab, room: BenchRoom): Promise<Page[]> {
  const pages = await lab.newCrowd(room.seeds.length);
  await Promise.all(pages.map((page, member) => seed(lab, page, room, member)));
  for (const page of pages) await openLink(lab, page, room);
  for (const page of pages) await untilLinked(page, pages.length - 1);
  return pages;
}

/** Lets what the last step set off die down, so that it isn't timed with the next. */
export const rest = () => new Promise((resolve) => setTimeout(resolve, 1000));
