import pTimeout from 'p-timeout';
import type { Envelope } from '../../crypto/envelope';
import type { Jotter } from '../doc/cache';
import type { Intake } from '../doc/intake';
import type { Store } from '../doc/store';
import type { Clock } from '../relay/clock';
import type { Pool } from '../relay/pool';
import type { Relay } from '../relay/relay';
import { timer } from '../timing';
import type { BoxState, Volume } from '../types';
import { formatsOf, type Letters } from './letters';
import type { Circumstances } from './outbox';
import type { Load } from './routing';
import { openSection, type Section } from './section';
import { NUMBERS } from './tags';
import { searchVolumes, type VolumeSearch } from './volume-search';
import { CLOCK_TIMEOUT } from './writer';

export type { Load } from './routing';

const CHECK_INTERVAL = 10 * 60_000;
/** What the room is given, after a new volume has begun, to take the old one's entries out of the store. */
const REMOVAL_DELAY = 1000;
/** How long the old volume stays open, so that whoever slept through its end can still find that. */
const RETIREMENT = 15_000;
/** What the admission is given to move to a volume that has been read. A member's first waits for the mailbox to be collected. */
const DOUBT_AFTER = 3000;

export interface MailboxOptions extends Circumstances {
  room: string;
  secret: Uint8Array;
  store: Store;
  intake: Intake;
  pool: Pool;
  clock: Clock;
  /** Where to note how far each relay has been read. */
  jotter: Jotter | null;
  /** Whether this device reads all that a relay holds, and posts whatever it lacks though another relay has it. */
  mends(url: string): boolean;
  changed(): void;
}

/** Keeps a copy of the room's entries on each relay, and takes in what others have left there. */
export interface Mailbox {
  /** Follows the pool, which must be set first. The keys are the relays' addresses. */
  use(loads: ReadonlyMap<string, Load>): void;
  /** Marks entries as this device's to post. Call it before they go into the store. */
  claim(entries: Envelope[]): void;
  /** Whether a relay that takes every entry is known to hold this one. */
  holds(id: string): boolean;
  holdsAt(url: string, id: string): boolean;
  /** Whether such a relay can be expected to take a new entry soon. */
  isWorking(): boolean;
  /** Whether some such relay has been read to the end, and no relay that answers is still to be. */
  isCollected(): boolean;
  stateOf(relay: Relay): BoxState;
  /** Whether the relay has given a letter of the present volume from its store. */
  isProven(relay: Relay): boolean;
  /** The circumstances have changed, so something may be due. */
  reconsider(): void;
  /** The device may have slept: nothing counts as read until the relays have answered again. */
  check(): void;
  close(): void;
}

/** A volume by its number, format 1's mailbox, or all the volumes above the present one. */
type SectionName = number | 'legacy' | 'above';

export function openMailbox(options: MailboxOptions): Mailbox {
  const { store, intake, pool, clock } = options;
  const formats = formatsOf(options.room, options.secret);
  const sections = new Map<SectionName, Section>();
  const searches = new Map<Relay, VolumeSearch>();
  const own = new Set<string>();
  const [removal, retirement, doubt] = [timer(), timer(), timer()];
  let retired: Section | undefined;
  let loads = new Map<Relay, Load>();
  let volume: Volume | null = null;
  let [present, highest] = [0, 0];
  /** Whether the highest volume has been read, and the admission has not moved there. Then all above the present one are. */
  let isInDoubt = false;
  let [isNewcomer, hasRisen, isSteering, isClosed] = [false, false, false, false];
  let clockState: 'unasked' | 'asked' | 'set' = 'unasked';

  const all = () => [...sections.values()];
  const written = () => [present, 'legacy' as const].flatMap((name) => sections.get(name) ?? []);
  const isLegacy = (id: string) =>
    volume?.legacy === 'all' || (volume?.legacy !== 'none' && volume?.legacy.has(id) === true);
  /** The sections in which a letter is enough for an entry to reach everyone that it can. */
  const main = () =>
    volume?.legacy === 'all' ? written() : written().filter((each) => each !== sections.get('legacy'));

  function holds(id: string, url?: string): boolean {
    // An app of format 1 looks nowhere else.
    const legacy = isLegacy(id) ? sections.get('legacy') : undefined;
    if (legacy?.isWorking() && !legacy.holds(id)) return false;
    return main().some((section) => section.holds(id, url));
  }

  function open(name: SectionName): Section {
    const lettersOf = (series?: string): Letters =>
      name === 'legacy' ? formats.legacy : name === 'above' ? formats.above(present) : formats.volume(name, series);
    const isFirstLook = isNewcomer && highest === present;
    const section = openSection({
      ...options,
      volume: typeof name === 'number' ? name : 0,
      jotter: name === 'above' ? null : options.jotter,
      lettersOf,
      carries: (id) => name !== 'legacy' || isLegacy(id),
      isPaused: () => clockState !== 'set' || removal.isSet(),
      clearanceOf: (relay) => (isFirstLook && isNewcomer ? searches.get(relay)?.reported : undefined),
      changed,
    });
    sections.set(name, section);
    section.use(loads);
    return section;
  }

  const isReady = (section = sections.get(present)) =>
    [...loads.keys()].some((relay) => section?.stateOf(relay) === 'ready');

  function retire() {
    if (!isReady()) return;
    retired?.close();
    const section = (retired = sections.get(present));
    sections.delete(present);
    section?.retire();
    retirement.set(RETIREMENT, () => section?.close());
  }

  function follow(next: Volume) {
    const number = Math.min(next.number, NUMBERS - 1);
    const isFirst = volume === null;
    const wasLegacy = volume?.legacy;
    volume = next;
    if (isFirst) isNewcomer = store.size().entries === 0;
    if (number > present) {
      retire();
      hasRisen = !isFirst;
      if (hasRisen) removal.set(REMOVAL_DELAY, reconsider);
      [present, highest, isInDoubt] = [number, Math.max(highest, number), false];
      isNewcomer &&= isFirst;
      for (const search of searches.values()) search.restart();
    }
    if (next.legacy !== wasLegacy) sections.get('legacy')?.review();
  }

  function dropLegacyBookmarks() {
    for (const { url } of loads.keys()) void options.jotter?.jot(`mailbox ${url}`, null);
  }

  function beginToDoubt() {
    // The admission may have moved without a new entry.
    steer();
    isInDoubt ||= highest > present;
    changed();
  }

  /** The sections to have open. A device finishes its own volume before it reads a later one, which would end that. */
  function wanted(): SectionName[] {
    const isAhead = highest > present;
    const candidate = isAhead ? sections.get(highest) : undefined;
    if (!candidate || candidate.isAwaited() || !isReady(candidate)) doubt.clear();
    else if (!isInDoubt && !doubt.isSet()) doubt.set(DOUBT_AFTER, beginToDoubt);
    const names: SectionName[] = volume?.legacy === 'none' ? [present] : [present, 'legacy'];
    const isSkipping = isNewcomer && isAhead && !isInDoubt;
    const isSearched = [...searches.values()].some((search) => search.isDone());
    const isFinished = isSkipping || names.every((name) => sections.get(name)?.isAwaited() === false);
    return [
      ...(isSkipping ? [] : names),
      ...(isAhead && (candidate || (isSearched && isFinished)) ? [highest] : []),
      ...(isInDoubt && (sections.has('above') || isFinished) ? ['above' as const] : []),
    ];
  }

  function steer() {
    if (isSteering || isClosed || (!volume && loads.size === 0)) return;
    isSteering = true;
    if (intake.volume() !== volume) follow(intake.volume());
    if (sections.get(present)?.isRead() && store.size().entries > 0) isNewcomer = false;
    const names = wanted();
    for (const [name, section] of sections) {
      if (names.includes(name)) continue;
      sections.delete(name);
      section.close();
      if (name === 'legacy' && volume?.legacy === 'none') dropLegacyBookmarks();
    }
    for (const name of names) {
      const section = sections.get(name) ?? open(name);
      if (name === present || name === 'legacy') section.adopt(own, name === present && hasRisen);
    }
    for (const id of own) if (holds(id)) own.delete(id);
    isSteering = false;
  }

  function changed() {
    if (isSteering) return;
    steer();
    options.changed();
  }

  function reconsider() {
    steer();
    for (const section of all()) section.offer([]);
    retired?.offer([]);
  }

  function search(relay: Relay): VolumeSearch {
    return searchVolumes({
      relay,
      formats,
      highest: () => Math.max(highest, intake.volume().number),
      found: (number) => (highest = Math.max(highest, number)),
      confused: () => (isInDoubt = true),
      changed,
    });
  }

  /** Letters are dated by the site's clock, so none is written before that has been asked. */
  async function setClock() {
    clockState = 'asked';
    await pTimeout(clock.correct(), { milliseconds: CLOCK_TIMEOUT, message: false });
    clockState = 'set';
    reconsider();
  }

  function use(next: ReadonlyMap<string, Load>) {
    const relays = pool.connected();
    loads = new Map(
      [...next].flatMap(([url, load]) => relays.flatMap((relay) => (relay.url === url ? [[relay, load]] : []))),
    );
    for (const [relay, each] of searches) if (!loads.has(relay) && searches.delete(relay)) each.close();
    for (const relay of loads.keys()) if (!searches.has(relay)) searches.set(relay, search(relay));
    if (clockState === 'unasked' && loads.size > 0) void setClock();
    for (const section of all()) section.use(loads);
    steer();
  }

  const check = () => all().forEach((section) => section.check());
  const checking = setInterval(check, CHECK_INTERVAL);
  pool.onConnection((relay) => {
    searches.get(relay)?.restart();
    for (const section of all()) section.restart(relay);
    steer();
  });
  store.onRemove(() => queueMicrotask(steer));
  intake.onSecondChance(() => all().forEach((section) => section.recover()));
  store.onEntries((entries) => {
    // The admission learns of them from a listener that may come after this one. Those that begin a volume belong only there.
    queueMicrotask(() => {
      steer();
      for (const section of written()) section.offer(entries);
    });
  });

  return {
    use,
    claim(entries) {
      // At the opening, what is held already may have been made offline. Later, it is what someone else has sent.
      const isOpening = !isReady();
      const ids = entries.flatMap(({ id }) => (isOpening || !store.has(id) ? id : []));
      for (const id of ids) own.add(id);
      for (const section of written()) section.claim(ids);
    },
    holds: (id) => holds(id),
    holdsAt: (url, id) => holds(id, url),
    isWorking: () => (main().length > 0 ? main() : all()).some((section) => section.isWorking()),
    isCollected: () =>
      main().some((section) => section.isRead()) &&
      ![...all(), ...searches.values()].some((each) => each.isAwaited()) &&
      intake.volume() === volume,
    stateOf: (relay) => sections.get(present)?.stateOf(relay) ?? 'reading',
    isProven: (relay) => sections.get(present)?.isProven(relay) ?? false,
    reconsider,
    check,
    close() {
      isClosed = true;
      clearInterval(checking);
      for (const each of [removal, retirement, doubt]) each.clear();
      retired?.close();
      for (const each of [...all(), ...searches.values()]) each.close();
      for (const each of [sections, searches, loads]) each.clear();
    },
  };
}
