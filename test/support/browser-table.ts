// A full room with no phones in it, and what a table screen must hold to.
import type { Page } from '@playwright/test';
import { roomToFound } from '../../src/client/founding';
import { openRoom } from '../../src/client/open-room';
import { nodePlatform } from '../../src/client/platforms/node';
import { GAMES } from '../../src/engine/games';
import { defaultTerms } from '../../src/room/host/terms';
import { fragmentOf } from '../../src/room/link';
import { expect } from './browser';

/** Names of the most letters, and of the widest. */
export const widestNames = (count: number) =>
  Array.from({ length: count }, (_, i) => (i % 2 ? 'Щ' : 'W').repeat(22) + 'WMЖЮШФ'[i % 6] + 'WMЖЮШФ'[(i / 6) | 0]);

/** A host in Node, with everyone else as its local players. Their moves cost far less than a browser's. */
export async function roomInNode(url: string, hostName: string) {
  const client = await openRoom(nodePlatform(url), roomToFound('forest'));
  const { session } = client;
  await session.asPlayer((player) => player.join(hostName, true));

  const until = (read) => expect.poll(() => read(session.view()), { intervals: [20] }).toBeTruthy();
  /** Null for the host's own seat. */
  const keyOf = (seat?: number) => session.view().members.find((one) => one.seat === seat && one.lodger)?.key ?? null;
  const now = (seat?: number) => session.view(keyOf(seat)).stage.play.now;
  const asSeat = (seat: number, command) => session.asPlayer(command, keyOf(seat));
  return {
    session,
    now,
    asSeat,
    tableLink: url + fragmentOf(client.invitation()).replace('#/room/', '#/table/'),
    close: () => client.close(),
    add: (names: string[]) => session.asHost((host) => host.lodge(names, false)),
    /** Opens a lobby for a game whose timers never run out. */
    async choose(game: string, setup = {}) {
      const { pace, ...terms } = defaultTerms(GAMES.find(({ id }) => id === game));
      const seconds = Object.fromEntries(Object.keys(pace.seconds).map((kind) => [kind, 3600]));
      const { stage, round } = session.view();
      await session.asHost(async (host) => {
        if (stage.kind === 'play') await host.again(round, false);
        await host.configure(() => ({ ...terms, setup: { ...terms.setup, ...setup }, pace: { ...pace, seconds } }));
      });
    },
    async start() {
      await session.asHost((host) => host.start());
      await until(({ stage }) => stage.kind === 'play');
    },
    /** Everyone casts the open ballot that `choose` picks for them. */
    async vote(choose: (choices: unknown[], seat: number) => unknown) {
      for (const seat of now().turn.awaited) {
        const vote = choose(now(seat).voices[0].menu.ballot, seat);
        await asSeat(seat, (player) => player.declare(now().index, seat, { vote }));
      }
      await until(() => now().ballots.length === now().turn.awaited.length);
    },
    async endPhase() {
      // A host closes no phase while its last results have reached nobody.
      await until(({ hosting }) => hosting.hold === null);
      await session.asHost((host) => host.endPhase(now().index));
    },
  };
}

/** Runs in the page. Names whatever scrolls, and any text that is too small, off the screen, cut off or written over. */
export function faults() {
  const found = new Set<string>();
  // 16 px at 1280×720, and in proportion on any other screen.
  const floor = Math.min(innerWidth / 80, innerHeight / 45);
  for (const element of document.querySelectorAll('html, body *')) {
    const canScroll = element.matches('html') || /auto|scroll/.test(getComputedStyle(element).overflow);
    const isLarger = element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
    if (canScroll && isLarger) found.add(`scrolls: ${element.tagName}`);
  }

  const screen = document.querySelector('main').parentElement;
  const scale = screen.getBoundingClientRect().width / screen.offsetWidth;
  const slack = scale;
  const lines = [];
  const texts = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode() as Text; text; text = texts.nextNode() as Text) {
    const parent = text.parentElement;
    if (!text.data.trim() || !parent.checkVisibility() || parent.closest('.unseen')) continue;
    const size = parseFloat(getComputedStyle(parent).fontSize) * scale;
    if (size < floor * 0.995) found.add(`too small: ${text.data}`);
    const range = new Range();
    range.selectNode(text);
    // A line's box is taller than its letters, which take about the font's size.
    let boxes = [...range.getClientRects()].map(({ left, right, top, bottom }) => {
      const spare = (bottom - top - size) / 2;
      return { left, right, top: top + spare, bottom: bottom - spare };
    });
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let outer = parent; outer !== screen; outer = outer.parentElement) {
      const { overflow, webkitLineClamp, textOverflow } = getComputedStyle(outer);
      const frame = outer.getBoundingClientRect();
      // A long post or link ends in an ellipsis on purpose. A name or a ballot may not.
      const mayBeCut =
        (webkitLineClamp !== 'none' || textOverflow === 'ellipsis') && !parent.closest('[data-name], [data-ballot]');
      if (mayBeCut) boxes = boxes.filter(({ top, right }) => top < frame.bottom - slack && right <= frame.right);
      else if (overflow !== 'visible' || outer.matches('li')) frames.push(frame);
    }
    for (const box of boxes) {
      const juts = ({ left, right, top, bottom }) =>
        Math.max(left - box.left, box.right - right, top - box.top, box.bottom - bottom) > slack;
      const covers = ({ left, right, top, bottom }) =>
        Math.min(right, box.right) - Math.max(left, box.left) > slack &&
        Math.min(bottom, box.bottom) - Math.max(top, box.top) > slack;
      if (frames.some(juts)) found.add(`cut off: ${text.data}`);
      if (lines.some(covers)) found.add(`overlaps: ${text.data}`);
    }
    lines.push(...boxes);
  }
  if (lines.length < screen.querySelectorAll('[data-name]').length) found.add('some names are not drawn');
  return [...found];
}

/** Holds the table screen to its promise at each of these sizes, and leaves it at the last. */
export async function expectToFit(page: Page, what: string, sizes: number[][]) {
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(faults), `${what} at ${width}×${height}`).toEqual([]);
  }
}
