import * as v from 'valibot';
import type { Envelope } from '../../crypto/envelope';
import type { Relay } from '../relay/relay';
import { timer } from '../timing';
import type { BoxState } from '../types';
import { MENDED, openReplica, type ReplicaOptions } from './replica';
import { LEGACY_KIND } from './letters';
import type { Circumstances } from './outbox';
import { openOutlet, type Outlet, type Planner } from './outlet';
import { copiesToRead, keeps, routeOf, type Load, type Destination } from './routing';

/** How long the later relays wait for an earlier one to be read, before one of them takes the originals. */
const HOME_PATIENCE = 2000;
const UNSENT_KEY = 'unsent';
const Unsent = v.fallback(v.array(v.string()), []);

export interface SectionOptions
  extends Circumstances, Omit<ReplicaOptions, 'relay' | 'clearance' | 'isBookmarked' | 'wasRead'> {
  /** Whether an entry belongs in this section. */
  carries(id: string): boolean;
  /** Whether posting has to wait a moment. */
  isPaused(): boolean;
  /** Whether this device finds out and posts whatever a relay lacks, though another has it. */
  mends(url: string): boolean;
  clearanceOf(relay: Relay): Promise<void> | undefined;
}

/** One volume's letters on all relays, or format 1's. Until it is adopted, it is only read. */
export interface Section {
  use(loads: ReadonlyMap<Relay, Load>): void;
  /** Begins to post here, and to keep bookmarks. `claimed` are unposted. It `isNew` if others are just filling it. */
  adopt(claimed: Iterable<string>, isNew: boolean): void;
  /** The volume is over. What this device had yet to post in it goes now, and nothing else does. */
  retire(): void;
  /** Marks entries as this device's to post. */
  claim(ids: Iterable<string>): void;
  /** Posts these new entries in due course if they are lacking. With none, only thinks again about what is due. */
  offer(entries: Envelope[]): void;
  /** Looks at every entry again. */
  review(): void;
  /** Whether a relay that takes every entry, the one at `url` or any, holds this one, and no copy is just going out. */
  holds(id: string, url?: string): boolean;
  /** Whether such a relay can be expected to take a new entry soon. */
  isWorking(): boolean;
  /** Whether such a relay has been read to the end. */
  isRead(): boolean;
  isAwaited(): boolean;
  stateOf(relay: Relay): BoxState;
  /** Whether the relay has given one of this section's letters from its store. */
  isProven(relay: Relay): boolean;
  restart(relay: Relay): void;
  check(): void;
  recover(): void;
  close(): void;
}

export function openSection(options: SectionOptions): Section {
  const { store, jotter } = options;
  const hasCopies = options.lettersOf().kind !== LEGACY_KIND;
  const outlets = new Map<Relay, Outlet>();
  /** What this device made and has yet to post, and what it has posted and has yet to copy. */
  const [own, toCopy] = [new Set<string>(), new Set<string>()];
  /** Its own entries that are not yet on every prompt relay. Another device may share just one of those with it. */
  const unsent = new Set<string>();
  const homePatience = timer();
  const place = Math.random();
  let loads: ReadonlyMap<Relay, Load> = new Map();
  let stage: 'watched' | 'adopted' | 'retired' = 'watched';
  let isReviewOwed = false;
  let mendedBefore = 0;

  const boxes = () => [...outlets.values()].flatMap(({ replica }) => replica.boxes());
  const isAwaited = () => boxes().some((box) => box.isAwaited());
  const full = () => [...outlets].flatMap(([relay, outlet]) => (loads.get(relay) === 'all' ? outlet : []));
  const isWorking = (outlet: Outlet) =>
    outlet.replica.relay.state() !== 'down' && ['reading', 'ready'].includes(outlet.state());

  const destinations = (): Destination[] =>
    [...loads].flatMap(([relay, load]) => {
      const outlet = outlets.get(relay);
      if (!outlet) return [];
      const isReady = outlet.replica.originals.isCurrent() || homePatience.isSet();
      const isPrompt = isReady && isWorking(outlet) && outlet.isPrompt();
      const isMended = stage === 'adopted' && load === 'all' && options.mends(relay.url);
      return { replica: outlet.replica, load, isPrompt, isMended };
    });

  function plannerFor(to: Destination, all: Destination[]): Planner {
    const { replica, load } = to;
    const isLeaky = replica.originals.inventory.isLeaky();
    // What others made may lie in a box that is still to be read.
    const isKnown = !(hasCopies && isAwaited()) && replica.boxes().every((box) => box.isCurrent());
    return (id, isNew) => {
      if ((load !== 'all' && !load.has(id)) || keeps(replica, id) || !options.carries(id)) return null;
      const [isOwn, isCopier] = [own.has(id), toCopy.has(id)];
      if (!isOwn && !isCopier && (stage === 'retired' || (isLeaky && !isNew))) return null;
      if (stage !== 'retired' && !store.has(id)) return null;
      const route = hasCopies ? routeOf(id, isCopier, to, all) : {};
      if (typeof route === 'string') return route === 'never' ? null : { route: {}, duty: null };
      if (isCopier) return { route, duty: 'copier' };
      return { route, duty: isOwn && route.series !== MENDED ? 'author' : isKnown ? 'holder' : null };
    };
  }

  function begun(id: string, isNew: boolean) {
    // Old entries that are put back have their copies already.
    if (hasCopies && (isNew || own.has(id))) toCopy.add(id);
    if (!hasCopies || !own.has(id) || unsent.has(id)) return;
    unsent.add(id);
    noteUnsent();
  }

  /** The page may be closed between an original and its copies, and a guest can't tell later that those are lacking. */
  function noteUnsent() {
    if (stage === 'adopted') void jotter?.jot(UNSENT_KEY, [...unsent]);
  }

  async function resumeUnsent() {
    const entries = held(v.parse(Unsent, await jotter?.recall(UNSENT_KEY)));
    for (const { id } of entries) for (const each of [toCopy, unsent]) each.add(id);
    for (const outlet of outlets.values()) outlet.offer(entries, false);
  }

  function isHeld(id: string, url?: string): boolean {
    for (const [relay, { replica }] of outlets) {
      if (loads.get(relay) !== 'all' || (url && relay.url !== url) || replica.originals.isUnconfirmed()) continue;
      if (replica.originals.inventory.has(id) || replica.hasCopy(id)) return true;
    }
    return false;
  }

  /** Once posted, an entry is put back like anyone's, or the order of putting back would show whose it is. */
  function forgetPosted(all: Destination[]) {
    const prompt = all.filter(({ load, isPrompt }) => load === 'all' && isPrompt);
    const sent = [...unsent].filter((id) => isHeld(id) && prompt.every(({ replica }) => keeps(replica, id)));
    for (const id of sent) unsent.delete(id);
    if (sent.length > 0) noteUnsent();
    const working = full().filter(isWorking);
    if (working.length === 0) return;
    const isEverywhere = (id: string) => working.every(({ replica }) => keeps(replica, id));
    for (const id of toCopy) if (isEverywhere(id)) toCopy.delete(id);
    for (const id of own) if (hasCopies ? isHeld(id) : isEverywhere(id)) own.delete(id);
  }

  function update() {
    const all = destinations();
    for (const to of all) to.replica.readCopies(copiesToRead(to, all));
    for (const { replica: home } of all) {
      for (const { replica } of all) home.originals.inventory.shelves.resumeAt(replica.topOf(home.name));
    }
    forgetPosted(all);
    const mended = all.filter(({ isMended }) => isMended).length;
    isReviewOwed ||= mended > mendedBefore;
    mendedBefore = mended;
    const isReviewed = isReviewOwed && stage === 'adopted' && !(hasCopies && isAwaited());
    if (isReviewed) isReviewOwed = false;
    for (const to of all) {
      // One that is not current brings on another review when it is.
      const plan = isReviewed && to.replica.originals.isCurrent() ? plannerFor(to, all) : null;
      outlets.get(to.replica.relay)?.offer(plan ? store.entries().filter(({ id }) => plan(id, false)) : [], false);
    }
  }

  function changed() {
    update();
    options.changed();
  }

  const held = (ids: Iterable<string>) => [...ids].flatMap((id) => store.get(id) ?? []);

  function open(relay: Relay): Outlet {
    const replica = openReplica({
      ...options,
      relay,
      clearance: options.clearanceOf(relay),
      isBookmarked: () => stage === 'adopted',
      wasRead: () => (isReviewOwed = true),
      changed,
    });
    function planner() {
      const all = destinations();
      const to = all.find((each) => each.replica === replica);
      return to && stage !== 'watched' && !options.isPaused() ? plannerFor(to, all) : null;
    }
    const isLeisurely = () => stage !== 'retired' && options.isLeisurely();
    const outlet = openOutlet({ ...options, replica, place, planner, isLeisurely, begun, changed });
    outlet.offer(held(own), false);
    homePatience.set(HOME_PATIENCE, changed);
    return outlet;
  }

  function claim(ids: Iterable<string>) {
    const claimed = [...ids];
    for (const id of claimed) own.add(id);
    for (const outlet of outlets.values()) outlet.offer(held(claimed), false);
  }

  function offer(entries: Envelope[]) {
    if (stage === 'adopted') for (const outlet of outlets.values()) outlet.offer(entries, true);
    update();
  }

  function review() {
    isReviewOwed = true;
    update();
  }

  function use(next: ReadonlyMap<Relay, Load>) {
    loads = next;
    for (const [relay, outlet] of outlets) if (!loads.has(relay) && outlets.delete(relay)) outlet.close();
    for (const relay of loads.keys()) if (!outlets.has(relay)) outlets.set(relay, open(relay));
    review();
  }

  return {
    use,
    adopt(claimed, isNew) {
      if (stage !== 'watched') return;
      stage = 'adopted';
      if (isNew) offer(store.entries());
      claim(claimed);
      if (hasCopies) void resumeUnsent();
      review();
      for (const box of boxes()) box.touch();
    },
    retire() {
      stage = 'retired';
      update();
    },
    claim,
    offer,
    review,
    holds: (id, url) => !unsent.has(id) && isHeld(id, url),
    isWorking: () => full().some(isWorking),
    isRead: () => full().some(({ replica: { originals } }) => originals.isRead() && originals.state() === 'ready'),
    isAwaited,
    stateOf: (relay) => outlets.get(relay)?.state() ?? 'reading',
    isProven: (relay) => outlets.get(relay)?.replica.originals.isProven() ?? false,
    restart(relay) {
      outlets.get(relay)?.restart();
      update();
    },
    check() {
      homePatience.set(HOME_PATIENCE, changed);
      for (const outlet of outlets.values()) outlet.check();
    },
    recover: () => boxes().forEach((box) => box.recover()),
    close() {
      use(new Map());
      homePatience.clear();
    },
  };
}
