/**
 * Decides which relay gets an entry, and in which series.
 *
 * An entry goes in the primary series of one relay, its source, and every device reads every relay's primary series.
 * The other relays get copies, which a guest reads only when it can't rely on their source. So a guest downloads each
 * entry once, and still finds an entry that only one relay accepted.
 */
import type { Assignment } from '../routes';
import { REPAIRS, type Replica, type Wanted } from './replica';

export interface Destination {
  replica: Replica;
  assignment: Assignment;
  /** Whether this device repairs the relay: it reads all of the relay's copies, and so can tell what it lacks. */
  shouldRepair: boolean;
  /** Whether an event would probably reach the relay promptly. */
  isResponsive: boolean;
}

/** A primary event has no `source`. A copy names the relay that has the primary, and the series that it goes in. */
export type Route = { source?: undefined; series?: undefined } | { source: Replica; series: string };

const PRIMARY: Route = {};

const isFull = ({ assignment }: Destination) => assignment === 'all';

const hasPrimary = ({ primary }: Replica, id: string) => primary.inventory.keeps(id);

export const keeps = (replica: Replica, id: string): boolean => hasPrimary(replica, id) || replica.hasCopy(id);

/** Whether this device has read all that was posted to the relay's primary series, or is still reading it. */
function isReliable({ relay, primary }: Replica): boolean {
  if (relay.state() === 'down' || primary.inventory.lostFrom !== null) return false;
  return primary.isAwaited() || (primary.state() === 'ready' && primary.isProven());
}

/** The series of copies to read on a relay: all of them to repair it, and otherwise those of unreliable sources. */
export function copiesToRead({ replica, shouldRepair }: Destination, all: Destination[]): Wanted {
  const wanted = new Map<string, number | null>();
  for (const name of replica.primary.inventory.sources()) {
    const source = all.find((to) => to.replica.name === name)?.replica;
    if (!shouldRepair && source && isReliable(source)) continue;
    const { lostFrom, from } = source?.primary.inventory ?? {};
    wanted.set(name, shouldRepair ? null : (lostFrom ?? from ?? 0));
    wanted.set(REPAIRS, null);
  }
  return wanted;
}

/**
 * The relay for the next primary event: the first responsive one, preferably one that isn't evicting events. If there
 * is none, callers post a primary to every relay.
 */
export function chooseSource(all: Destination[]): Destination | undefined {
  const responsive = all.filter((to) => isFull(to) && to.isResponsive);
  return responsive.find(({ replica }) => !replica.primary.inventory.isEvicting()) ?? responsive[0];
}

/**
 * How this device gets an entry to a relay that lacks it: by a route, `later` once its source has it, or `never`.
 * `isCopier` means that this device has just posted the primary.
 */
export function routeOf(id: string, isCopier: boolean, to: Destination, all: Destination[]): Route | 'later' | 'never' {
  if (!isFull(to)) return PRIMARY;
  const source = all.find((each) => isFull(each) && hasPrimary(each.replica, id))?.replica;
  if (source) {
    if (!isCopier && !to.shouldRepair) return 'never';
    if (!to.replica.primary.inventory.hasRoomFor(source.name)) return PRIMARY;
    return { source, series: isCopier ? source.name : REPAIRS };
  }
  // A copy counts only if other devices read it. They skip it while its source answers, even if the source has lost the
  // primary.
  const isRead = (series: string) =>
    series === REPAIRS
      ? all.some((each) => isFull(each) && !each.replica.primary.isRead())
      : !all.some(({ replica }) => replica.name === series && replica.primary.isRead());
  if (!to.shouldRepair && all.some((each) => isFull(each) && each.replica.hasCopy(id, isRead))) return 'never';
  const next = chooseSource(all.filter(({ replica }) => !keeps(replica, id)));
  return !next || next === to ? PRIMARY : 'later';
}
