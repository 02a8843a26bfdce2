import { expect, test } from 'vitest';
import { routesFor } from '../../src/sync/routes';
import { otherSettings } from '../../src/client/server-history';
import { playOn } from '../support/club';
import { dealt } from '../support/memory-room';

const [SITE, FIRST, SECOND] = ['site', 'first', 'second'].map((name) => `wss://${name}.test/`);

async function roomThatMovedTwice(mailbox = true) {
  const room = await dealt(5);
  for (const url of [FIRST, SECOND]) {
    await room.host.commands((host) => host.setNetwork({ relays: [url], iceServers: [], mailbox }));
  }
  await room.host.endsPhases();
  return room;
}

const routesOf = ({ ledger, view }) =>
  routesFor({ relays: [SITE], iceServers: [] }, view.network, otherSettings(ledger, view.isHost, []), SITE);

test('everyone can fall back on the site’s relays and on former ones, and only the host posts there', async () => {
  const [host, guest] = (await roomThatMovedTwice()).phones.map(routesOf);
  for (const routes of [host, guest]) expect(routes).toMatchObject({ relays: [SECOND], fallbacks: [[SITE], [FIRST]] });
  expect(host.migrationEntries.get(FIRST).size).toBe(host.migrationEntries.get(SITE).size + 1);
  expect([...guest.migrationEntries.values()].flatMap((ids) => [...ids])).toEqual([]);
});

test.each([true, false])(
  'once the changes are put away, the site gets the checkpoint if the mailbox is on: %s',
  async (mailbox) => {
    const room = await roomThatMovedTwice(mailbox);
    await playOn(room, 2);
    const { base } = room.host.ledger;
    expect(base.network.relays).toEqual([SECOND]);
    expect([...(routesOf(room.host).migrationEntries.get(SITE) ?? [])]).toEqual(
      mailbox ? room.host.ledger.startingEntries().map(({ id }) => id) : [],
    );
  },
);
