import type { Ledger } from '../room/ledger';
import { DEFAULT_NETWORK, type RoomNetwork } from '../room/wire/network';
import type { FormerSettings } from '../sync/types';

/** Each setting that the room has had and left, with what a device needs in order to learn that it was left. */
function formerSettings(ledger: Ledger): FormerSettings[] {
  const history: FormerSettings[] = [];
  const ids: string[] = [];
  const { base } = ledger;
  let network = base?.network ?? DEFAULT_NETWORK;
  // Earlier changes have been archived, but the checkpoint still leads from the site's relays to the room's own.
  if (base?.network)
    history.push({
      ...DEFAULT_NETWORK,
      mailbox: network.mailbox,
      migrationEntries: ledger.startingEntries().map(({ id }) => id),
    });
  for (const entry of ledger.trunk()) {
    ids.push(entry.id, ...(entry.kind === 'succession' ? entry.endorsements : []));
    if (entry.kind !== 'network') continue;
    history.push({ ...network, migrationEntries: [...ids] });
    ({ network } = entry);
  }
  return history;
}

type Settings = Omit<FormerSettings, 'migrationEntries'>;

const nameOf = ({ relays, mailbox }: Settings) => JSON.stringify([relays, mailbox]);

/**
 * What a device can fall back on besides its present settings: all former ones, which the host serves, and where its
 * `links` point, which may be news to it.
 */
export function otherSettings(ledger: Ledger, isHost: boolean, links: RoomNetwork[]): FormerSettings[] {
  const history = formerSettings(ledger);
  const unknown = links.filter((link) => !history.some((former) => nameOf(former) === nameOf(link)));
  const unserved = (settings: Settings) => ({ ...settings, migrationEntries: [] });
  return [...(isHost ? history : history.map(unserved)), ...unknown.map(unserved)];
}
