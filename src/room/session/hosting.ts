import { Dealer } from '../dealer/dealer';
import { Organiser } from '../dealer/organiser';
import { isHost } from '../device/device';
import { HostContext } from '../host/context';
import { Host } from '../host/host';
import { HostClock } from '../host/host-clock';
import { HostPresence } from '../host/host-presence';
import { defaultTerms } from '../host/terms';
import { Timekeeper } from '../host/timekeeper';
import { Bots, type BotFinder } from '../local/bots';
import { LocalPlayers } from '../local/local-players';
import { latest } from '../record/memo';
import { openPhase } from '../record/record';
import { isGuest } from '../record/seating';
import type { Pace } from '../wire/pace';
import type { Hosting, HostingParts } from './modules';

/** How long a host that was away listens for waiting moves before it lets a timer close the phase. */
export const COLLECT_MS = 8000;
/** The same once it has read the mailbox, when only a peer's last-second move can still be on its way. */
const AFTER_MAIL_MS = 2000;

export function createHosting(parts: HostingParts, botFor: BotFinder): Hosting {
  const { device, carrier } = parts;
  const { ledger, isAlone } = device;

  /** For how long the host has been awake and in touch with a guest. A live game never runs on while it is cut off. */
  function inTouchFor(): number {
    const holders = ledger.record.rounds.at(-1)?.holders ?? [];
    return presence.steadyFor(holders.some((holder) => isGuest(ledger.record, holder)));
  }

  const isJustBack = () => inTouchFor() >= 0 && inTouchFor() < COLLECT_MS;

  function hasCollected({ kind }: Pace): boolean {
    if (isAlone) return false;
    if (kind === 'live') return inTouchFor() >= COLLECT_MS;
    const { mailbox } = carrier.collected();
    return mailbox !== 'pending' && presence.steadyFor(false) >= (mailbox === 'done' ? AFTER_MAIL_MS : COLLECT_MS);
  }

  let hasCaughtUp = false;

  function isCatchingUp(): boolean {
    if (hasCaughtUp || !ledger.record.organiser || !isHost(device)) return false;
    const { mailbox, peer } = carrier.collected();
    hasCaughtUp = mailbox !== 'pending' || peer;
    return !hasCaughtUp;
  }

  const latestClock = latest<HostClock | null>();

  /** Only Classic deadlines are times of day. A live timer is a length of time, which the timekeeper looks after. */
  function classicClock(): HostClock | null {
    const { term, rounds } = ledger.record;
    const isNeeded = !isAlone && isHost(device) && rounds.at(-1)?.lobby.pace.kind === 'classic';
    // A game that is taken over goes on by the clock that set its deadline.
    const inherited = () => (openPhase(rounds.at(-1)) ? parts.formerSkew() : 0);
    return latestClock([term, isNeeded], () =>
      isNeeded ? new HostClock(parts.clocks, parts.wake, inherited()) : null,
    );
  }

  const context = new HostContext(device);
  const host: Host = new Host(
    context,
    hasCollected,
    parts.formerSkew,
    () => bots.finish(),
    isAlone ? undefined : new Timekeeper(parts.clocks.steady, isJustBack, classicClock),
    (id) => carrier.isShared(id) || carrier.isWithPeer?.(id) === true,
    () => dealer.step(),
    (key) => parts.phone.hasHadPhone(key),
  );
  const dealer = new Dealer(host, context, () => carrier.collected().mailbox === 'pending', parts.clocks.steady);
  const presence = new HostPresence(
    device,
    (message) => carrier.broadcast(message),
    () => host.speakers(),
    classicClock,
  );
  const localPlayers = new LocalPlayers(device, (id) => carrier.isShared(id), parts.presence, parts.onChange);
  const bots = new Bots(device, localPlayers, parts.owner, botFor, parts.phone);

  async function found(id: string): Promise<void> {
    const game = device.games.find((one) => one.id === id);
    if (game) await host.configure((terms) => terms, defaultTerms(game));
  }

  const trustClock = () => classicClock()?.trustDevice();

  return { host, organiser: new Organiser(device), presence, localPlayers, bots, found, trustClock, isCatchingUp };
}
