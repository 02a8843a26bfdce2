/**
 * Which relay gets an entry, and in which series. An entry has one original, on its *home*, and every device reads all
 * originals. The other relays get copies, which a guest reads only when it can't rely on their home. So a guest is sent
 * each entry once, and yet finds whatever only one relay took.
 */
import type { Assignment } from '../routes';
import { REPAIRS, type Replica, type Wanted } from './replica';

export interface Destination {
  replica: Replica;
  assignment: Assignment;
  /** Whether this device reads all of the relay's copies, and so can tell what it lacks. */
  isRepaired: boolean;
  /** Whether a letter would probably be on the relay in a moment. */
  isResponsive: boolean;
}

/** An original has no `home`. A copy names the relay that has the original, and the series that it goes in. */
export type Route = { source?: undefined; series?: undefined } | { source: Replica; series: string };

const PRIMARY: Route = {};

const isFull = ({ assignment }: Destination) => assignment === 'all';

const hasPrimary = ({ primary }: Replica, id: string) => primary.inventory.keeps(id);

export const keeps = (replica: Replica, id: string): boolean => hasPrimary(replica, id) || replica.hasCopy(id);

/** Whether this device has all that the relay was given, or is about to find out. */
function isReliable({ relay, primary }: Replica): boolean {
  if (relay.state() === 'down' || primary.inventory.lostFrom !== null) return false;
  return primary.isAwaited() || (primary.state() === 'ready' && primary.isProven());
}

export function copiesToRead({ replica, isRepaired }: Destination, all: Destination[]): Wanted {
  const wanted = new Map<string, number | null>();
  for (const name of replica.primary.inventory.sources()) {
    const source = all.find((to) => to.replica.name === name)?.replica;
    if (!isRepaired && source && isReliable(source)) continue;
    const { lostFrom, from } = source?.primary.inventory ?? {};
    wanted.set(name, isRepaired ? null : (lostFrom ?? from ?? 0));
    wanted.set(REPAIRS, null);
  }
  return wanted;
}

/** The relay for the next original: the first that is well. With none, each is tried. */
export function chooseSource(all: Destination[]): Destination | undefined {
  const responsive = all.filter((to) => isFull(to) && to.isResponsive);
  return responsive.find(({ replica }) => !replica.primary.inventory.isEvicting()) ?? responsive[0];
}

/**
 * How an entry that `to` lacks gets there from this device: by a route, `later` once its home has it, or `never`.
 * `isCopier` if this device has just posted the original.
 */
export function routeOf(id: string, isCopier: boolean, to: Destination, all: Destination[]): Route | 'later' | 'never' {
  if (!isFull(to)) return PRIMARY;
  const source = all.find((each) => isFull(each) && hasPrimary(each.replica, id))?.replica;
  if (source) {
    if (!isCopier && !to.isRepaired) return 'never';
    if (!to.replica.primary.inventory.hasRoomFor(source.name)) return PRIMARY;
    return { source, series: isCopier ? source.name : REPAIRS };
  }
  // Copies count only where others read them too. They don't while the home answers, though it has lost the originals.
  const isRead = (series: string) =>
    series === REPAIRS
      ? all.some((each) => isFull(each) && !each.replica.primary.isRead())
      : !all.some(({ replica }) => replica.name === series && replica.primary.isRead());
  if (!to.isRepaired && all.some((each) => isFull(each) && each.replica.hasCopy(id, isRead))) return 'never';
  const next = chooseSource(all.filter(({ replica }) => !keeps(replica, id)));
  return !next || next === to ? PRIMARY : 'later';
}
