/** The code that a session can run without for a while, so that a guest's browser need not fetch it. */
import type { Game } from '../../engine/core';
import { directsDealer, isHost, type Device, type Identity } from '../device/device';
import type { Carrier, Clocks, PhoneTurns } from '../device/ports';
import type { Presence } from '../device/presence';
import type { Controls } from '../host/controls';
import type { Host } from '../host/host';
import type { Bots } from '../local/bots';
import type { LocalPlayer, LocalPlayers } from '../local/local-players';
import { heldRounds } from '../record/record';

export interface Needs {
  /** The ids of games whose rules are needed. */
  games: readonly string[];
  hosting: boolean;
}

export interface Modules {
  /** The rules that are loaded. */
  games(): readonly Game[];
  /** Null until it is loaded. */
  hosting(): ((parts: HostingParts) => Hosting) | null;
  /** A game that this release doesn't know counts as loaded once it has been asked for. */
  has(needs: Needs): boolean;
  load(needs: Needs): Promise<void>;
}

/** The side of a session that runs the game: the host, and the bots and people who play on the host's device. */
export interface Hosting {
  host: Host;
  /** The controls for when a dealer hosts. */
  organiser: Controls;
  presence: Presence;
  localPlayers: LocalPlayers;
  bots: Bots;
  /** Opens the room's first lobby, with a game's default terms. */
  found(game: string): Promise<void>;
  trustClock(): void;
  /**
   * Whether this is a dealer that has yet to read the mailbox since it started. It must sign nothing until then: its
   * storage may be an old copy, which lacks what it has signed since.
   */
  isCatchingUp(): boolean;
}

/** What the rest of the session gives to its hosting side. */
export interface HostingParts {
  device: Device;
  carrier: Carrier;
  /** The member whose device this is. */
  owner: Omit<LocalPlayer, 'holder'>;
  /** The host's or the guest's, whichever this device is now. */
  presence: () => Presence;
  /** How far the last host's clock was ahead of this device's. */
  formerSkew: () => number;
  clocks: Clocks;
  phone: PhoneTurns;
  /** Has the duties looked at without waiting for a tick, which a hidden tab gets only once a minute. */
  wake: () => void;
  onChange: () => void;
}

/** What a device needs in order to show every game that its ledger holds, and to do its duties. */
export function modulesNeededBy(device: Identity): Needs {
  const { record, lastArchived } = device.ledger;
  const games = [...heldRounds(record).map(({ lobby }) => lobby), ...(lastArchived?.games ?? [])];
  return {
    games: games.map(({ game }) => game),
    hosting: isHost(device) || directsDealer(device),
  };
}
