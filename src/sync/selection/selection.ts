import type { Assignment, Routes } from '../routes';
import type { MailboxState, Participation, RelayStatus } from '../types';
import { watchSpareRequests, type SpareRequest, type SpareRequestOptions } from './spare-request';
import { Deadline } from '../util/deadline';
import { HealthTracker, statusOf } from './health';
import { coreOf, needsOf } from './needs';
import type { Pool } from '../relay/pool';
import type { Relay } from '../relay/relay';

const TICK = 500;
/** How long a guest looks for the host on the usual relays alone. */
const SEARCH_AFTER = 4000;
/** Long enough to learn that the host was found on a spare. */
const SEARCH_LINGERS = 10_000;
const NEED_LINGERS = 60_000;
/** How long an event that came through a spare is given to come through a relay that we use anyway. */
const COPY_DELAY = 2000;
/** Longer than the gaps in what a device sends while it depends on the relays. */
const SOLE_ROUTE_LINGERS = 5 * 60_000;
const MAX_EVENTS_COMPARED = 1024;
/** The least time between two hurried tries of all relays, so that two unsteady ones don't keep restarting each other. */
const RETRY_ALL_PAUSE = 30_000;
/** In seconds. How long the host of a game over days waits for some relay of the core, before it goes by the spares. */
const CORE_TIMEOUT = 3600;

export interface SelectionOptions extends SpareRequestOptions {
  pool: Pool;
  participation(): Participation;
  /** Whether apps of format 1 may be playing. They leave no beacons. */
  isLegacy(): boolean;
  mailboxStateOf(relay: Relay): MailboxState;
  /** Whether it has given a letter from its store. */
  isProven(relay: Relay): boolean;
  /** The pool has been set to these relays. */
  selected(assignments: Map<string, Assignment>): void;
}

/** Decides which relays a device uses, and which it only watches. docs/sync.md gives the rules and their reasons. */
export interface Selection {
  use(routes: Routes): void;
  /** The device's part has changed. */
  reconsider(): void;
  /** The spares that must hold an entry before it counts as sent, since some device may share no other with this one. */
  awaitedSpares(): string[];
  /** Whether the host of a game over days reaches none of the core, where the moves lie, and has not given up on it. */
  awaitsCore(): boolean;
  status(): RelayStatus[];
  close(): void;
}

interface Tracked {
  tracker: HealthTracker;
  request: SpareRequest | null;
  /** Runs while this device needs the relay, and a little longer. */
  need: Deadline;
  /** Runs while some device is heard through this relay and through none of those that we need. */
  soleRoute: Deadline;
}

export function selectRelays(options: SelectionOptions): Selection {
  const { pool } = options;
  const tracked = new Map<Relay, Tracked>();
  const events = new Map<string, { urls: Set<string>; delay: Deadline }>();
  const [searchDelay, search, nextRetryAll] = [new Deadline(), new Deadline(), new Deadline()];
  const lost = new WeakSet<Relay>();
  let routes: Routes | null = null;
  let ticking: ReturnType<typeof setInterval> | undefined;
  let inUse: string[] = [];
  let applied = '';

  const trackedAt = (url: string) => [...tracked].find(([relay]) => relay.url === url)?.[1];
  const healthOf = (url: string) => trackedAt(url)?.tracker.health() ?? 'fine';

  function track({ hasMailbox }: Routes, core: string[]) {
    for (const [relay, { request }] of tracked)
      if (!pool.connected().includes(relay) && tracked.delete(relay)) request?.close();
    for (const relay of pool.connected()) {
      const entry = tracked.get(relay) ?? {
        tracker: new HealthTracker(relay),
        request: null,
        need: new Deadline(),
        soleRoute: new Deadline(),
      };
      tracked.set(relay, entry);
      entry.tracker.update(hasMailbox ? options.mailboxStateOf(relay) : null);
      // A phone that was offline needed every relay, and has no use for them once it is back.
      if (relay.state() !== 'up') entry.need.set(0);
      if (hasMailbox && !core.includes(relay.url)) entry.request ??= watchSpareRequests(relay, options, reconsider);
      else {
        entry.request?.close();
        entry.request = null;
      }
    }
  }

  function noteSoleRoutes(all: string[], needed: string[]) {
    for (const [id, { urls, delay }] of events) {
      if (delay.left() > 0) continue;
      events.delete(id);
      const best = all.find((url) => urls.has(url));
      if (best && !needed.some((url) => urls.has(url))) trackedAt(best)?.soleRoute.set(SOLE_ROUTE_LINGERS);
    }
  }

  /** What this device does on the relays that nobody is known to need. To `watch` is to listen and to read. */
  function searchMode({ hasMailbox }: Routes): 'none' | 'watch' | 'publish' {
    const { isHub, isHubHeard, mayHubSleep } = options.participation();
    if (isHub || isHubHeard) searchDelay.set(SEARCH_AFTER);
    if (isHub) return 'watch';
    const isPassive = mayHubSleep && hasMailbox;
    if (!isHubHeard && (isPassive || searchDelay.left() === 0)) search.set(SEARCH_LINGERS);
    if (search.left() === 0) return 'none';
    return isPassive ? 'watch' : 'publish';
  }

  function awaitedSpares(): string[] {
    const up = pool.connected().filter((relay) => relay.state() === 'up');
    if (!routes?.hasMailbox || up.length === 0) return [];
    const core = coreOf(routes.relays);
    const isCutOff = 2 * up.filter(({ url }) => core.includes(url)).length <= core.length;
    const askedFor = inUse.filter((url) => trackedAt(url)?.request?.isActive());
    return [...askedFor, ...(isCutOff ? routes.relays.slice(core.length) : [])].filter(
      (url) => healthOf(url) === 'fine',
    );
  }

  function awaitsCore(): boolean {
    const { isHub, mayHubSleep } = options.participation();
    if (!routes || !isHub || !mayHubSleep) return false;
    const core = coreOf(routes.relays);
    // A relay that takes no letters, or gives none, has no moves to show.
    const isOfUse = (relay: Relay) => options.mailboxStateOf(relay) === 'ready' && options.isProven(relay);
    return ![...tracked].some(
      ([relay, { request }]) =>
        relay.state() === 'up' &&
        (core.includes(relay.url) ? isOfUse(relay) : (request?.activeFor() ?? 0) >= CORE_TIMEOUT),
    );
  }

  function reconsider() {
    if (!routes) return;
    const { relays, fallbacks, migrationEntries, hasMailbox } = routes;
    const [core, all] = [coreOf(relays), [...relays, ...fallbacks.flat()]];
    track(routes, core);
    const needs = needsOf(routes, healthOf);
    const needed = options.participation().isHub && options.isLegacy() ? [...relays, ...needs.relays] : needs.relays;
    noteSoleRoutes(all, needed);
    for (const [{ url }, { tracker, need, request }] of tracked) {
      if (needed.includes(url) && tracker.isSettled()) need.set(NEED_LINGERS);
      request?.maintain(needs.requests.includes(url) && tracker.isSettled());
    }

    const mode = searchMode(routes);
    const isSoleRoute = (url: string) => Boolean(trackedAt(url)?.soleRoute.left());
    inUse = all.filter((url) => {
      const { need, request } = trackedAt(url) ?? {};
      // Whoever is heard on a former relay may just have an old link, and then needs only the farewell.
      const isAskedFor = (mode !== 'none' && request?.isActive()) || (isSoleRoute(url) && relays.includes(url));
      return core.includes(url) || Boolean(need?.left()) || isAskedFor;
    });
    const published = all.filter((url) => inUse.includes(url) || isSoleRoute(url) || mode === 'publish');
    const connected = all.filter((url) => published.includes(url) || needed.includes(url) || mode !== 'none');

    const plan = JSON.stringify([inUse, published, connected, awaitedSpares(), awaitsCore()]);
    if (plan === applied) return;
    applied = plan;
    pool.use(published, connected);
    const assignmentOf = (url: string): Assignment =>
      hasMailbox && inUse.includes(url) ? 'all' : (migrationEntries.get(url) ?? new Set());
    options.selected(new Map(connected.map((url) => [url, assignmentOf(url)])));
  }

  /** The network works, so relays that are only waiting out their back-off are tried now, and are awaited meanwhile. */
  function retryOthers(relay: Relay) {
    const core = coreOf(routes?.relays ?? []);
    const others = pool.connected().filter((other) => other !== relay);
    const endsOutage =
      lost.delete(relay) && nextRetryAll.left() === 0 && others.every((other) => other.state() !== 'up');
    if (endsOutage) nextRetryAll.set(RETRY_ALL_PAUSE);
    const isBetter = ({ url }: Relay) => core.includes(url) && !core.includes(relay.url);
    for (const other of others) if (other.state() === 'down' && (endsOutage || isBetter(other))) other.restart();
  }

  pool.onHeard((relay, { id }) => {
    if (pool.connected().length === coreOf(routes?.relays ?? []).length || events.size >= MAX_EVENTS_COMPARED) return;
    const event = events.get(id) ?? { urls: new Set<string>(), delay: new Deadline() };
    if (event.urls.size === 0) event.delay.set(COPY_DELAY);
    events.set(id, event);
    event.urls.add(relay.url);
  });

  pool.onConnection((relay) => {
    if (relay.state() === 'down') lost.add(relay);
    if (relay.state() === 'up') retryOthers(relay);
    reconsider();
  });

  return {
    use(next) {
      if (!routes) searchDelay.set(SEARCH_AFTER);
      [routes, applied] = [next, ''];
      // A relay that the host has just left is not kept for having been needed.
      for (const [{ url }, { need }] of tracked) if (!next.relays.includes(url)) need.set(0);
      ticking ??= setInterval(reconsider, TICK);
      reconsider();
    },
    reconsider,
    awaitedSpares,
    awaitsCore,
    status: () =>
      pool.connected().map((relay) => ({
        ...statusOf(relay, options.mailboxStateOf(relay)),
        role: !inUse.includes(relay.url)
          ? 'watched'
          : coreOf(routes?.relays ?? []).includes(relay.url)
            ? 'core'
            : 'spare',
        isFormer: !routes?.relays.includes(relay.url),
      })),
    close() {
      routes = null;
      clearInterval(ticking);
    },
  };
}
