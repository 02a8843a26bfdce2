import * as app from '../support/app';
import { button } from '../support/app';
import { expect } from '../support/browser';
import { playToTheEnd } from '../support/browser-ending';
import { test } from '../support/coturn';

/**
 * Runs in the page. As between two strict NATs, no address of the other phone's own is of any use: only those that a
 * TURN server lent it are kept. The app's servers and its ICE policy are left alone.
 */
function removeDirectPaths() {
  window.attempts = [];
  const { setRemoteDescription } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.setRemoteDescription = function ({ type, sdp }) {
    window.attempts.push(this);
    this.addEventListener(
      'connectionstatechange',
      () => (window.hasConnected ||= this.connectionState === 'connected'),
    );
    const lines = sdp.split('\r\n').filter((line) => !line.startsWith('a=candidate') || line.includes(' typ relay'));
    return setRemoteDescription.call(this, { type, sdp: lines.join('\r\n') });
  };
}

/** Runs in the page. For each link whose selected pair has a TURN address at this end, how it reaches that server. */
async function turnTransports() {
  const open = window.attempts.filter(({ connectionState }) => connectionState === 'connected');
  const reports = await Promise.all(open.map((connection) => connection.getStats()));
  return reports.flatMap((stats) => {
    const { selectedCandidatePairId } = [...stats.values()].find(({ type }) => type === 'transport');
    const local = stats.get(stats.get(selectedCandidatePairId).localCandidateId);
    return local.candidateType === 'relay' ? [local.relayProtocol] : [];
  });
}

async function twoPhonesApart(newPlayer) {
  const phones = [await newPlayer({ reducedMotion: 'reduce' }), await newPlayer({ reducedMotion: 'reduce' })];
  for (const { context } of phones) await context.addInitScript(removeDirectPaths);
  return phones.map(({ page }) => page);
}

const turnMailboxOff = (host) =>
  app.inMenu(host, async () => {
    await host.getByRole('switch', { name: 'Mailbox' }).click();
    await expect(host.getByRole('switch', { name: 'Mailbox' })).not.toBeChecked();
  });

/** One end at TURN is enough: the other may send to that address from its own. */
async function linkedThroughTurn(pages, transport) {
  await Promise.all(pages.map((page) => app.linkedTo(page, 1)));
  const transports = await Promise.all(pages.map((page) => page.evaluate(turnTransports)));
  expect(new Set(transports.flat())).toEqual(new Set([transport]));
}

async function talkBothWays(host, guest) {
  for (const [from, to, line] of [
    [host, guest, 'Can you hear me?'],
    [guest, host, 'Loud and clear'],
  ]) {
    await app.write(from, 'Say something', line);
    await expect(to.getByRole('log')).toContainText(line);
  }
}

test('two phones with no direct path finish a game through the site’s slow TURN server @long', async ({
  site,
  coturn,
  newPlayer,
}) => {
  site.network.iceServers = [{ urls: coturn.slowUrl, username: coturn.username, credential: coturn.credential }];
  const [host, guest] = await twoPhonesApart(newPlayer);
  await app.makeRoom(host, site.url, 'Ann');
  await turnMailboxOff(host);
  await app.joinRoom(guest, await host.getByLabel('The room’s link').inputValue(), 'Boris');
  await expect(app.members(host)).toHaveCount(2);
  await linkedThroughTurn([host, guest], 'udp');
  site.relay.stop();

  await button(host, /^Fill up with/).click();
  await expect(app.members(host)).toHaveCount(7);
  await app.lengthenTimers(host);
  await button(host, 'Start the game').click();
  await expect(app.title(guest)).toHaveText('Night 1');
  await app.pick(guest, 'Ann');
  await playToTheEnd(host);
  for (const page of [host, guest]) await expect(page.getByRole('main')).toContainText('Verified on this device');

  await coturn.stop();
  await app.linkedTo(guest, 0);
});

test('two phones that failed to link do so once the host names a TURN server, over TCP @long', async ({
  site,
  coturn,
  newPlayer,
}) => {
  const pages = await twoPhonesApart(newPlayer);
  const [host, guest] = pages;
  await app.joinRoom(guest, await app.makeRoom(host, site.url, 'Ann'), 'Boris');
  await expect(app.members(host)).toHaveCount(2);

  await test.step('without TURN, a whole handshake leads to no link', async () => {
    const hasGivenUp = () => window.attempts.some(({ signalingState }) => signalingState === 'closed');
    for (const page of pages) {
      await expect.poll(() => page.evaluate(hasGivenUp), { intervals: [250] }).toBe(true);
      expect(await page.evaluate(() => window.hasConnected)).toBeFalsy();
    }
  });

  await app.inMenu(host, async () => {
    await host.getByText('Use your own servers').click();
    const line = `${coturn.url}?transport=tcp ${coturn.username} ${coturn.credential}`;
    await host.getByLabel('STUN and TURN servers').fill(line);
    await button(host, 'Save').click();
    await expect(host.getByText('Saved. The room’s link')).toBeVisible();
  });
  await linkedThroughTurn(pages, 'tcp');

  await turnMailboxOff(host);
  site.relay.stop();
  await talkBothWays(host, guest);
});
