import { until, type Lab } from './lab';
import { openLink, openAll, rest, untilConnected } from './phones';
import { compare, ms, type Finding } from './report';
import { lobbyOf } from './rooms';
import { stockRoom } from './stock-webrtc';

const MEMBERS = 13;

/** Runs inside the page: a guest who takes no time to type. */
function joinAtOnce({ name, members }: { name: string; members: number }) {
  const listed = () => [...document.querySelectorAll('li bdi')].map(({ textContent }) => textContent);
  const observer = new MutationObserver(() => {
    const field = document.querySelector<HTMLInputElement>('input[aria-label="Your name"]');
    if (!field) return;
    observer.disconnect();
    probe.marks.asked = Date.now();
    setTimeout(() => {
      field.value = name;
      field.dispatchEvent(new Event('input', { bubbles: true }));
      field.form?.requestSubmit();
    });
  });
  observer.observe(document, { childList: true, subtree: true });
  probe.watch(() => {
    if (listed().length >= members) probe.marks.lobby ??= Date.now();
    return listed().includes(name);
  });
}

const connectedAfter = (peers: number) => (probe.channels[peers - 1] ?? NaN) - probe.openedAt;

export async function measureJoin(lab: Lab): Promise<Finding[]> {
  const room = await lobbyOf(MEMBERS);
  await openAll(lab, room);
  const stock = await stockRoom(lab, MEMBERS);

  const times = (): number[] => [];
  const [asked, lobby, admitted, linked, baseline] = [times(), times(), times(), times(), times()];
  for (let run = 1; run <= lab.runs; run++) {
    const guest = await lab.newPhone();
    await guest.addInitScript(joinAtOnce, { name: `Guest ${run}`, members: MEMBERS });
    await rest();
    await openLink(lab, guest, room);
    admitted.push(await until(guest, () => probe.marks.shown && probe.marks.shown - probe.openedAt));
    asked.push(await guest.evaluate(() => (probe.marks.asked ?? NaN) - probe.openedAt));
    lobby.push(await guest.evaluate(() => (probe.marks.lobby ?? NaN) - probe.openedAt));
    await untilConnected(guest, MEMBERS);
    linked.push(await guest.evaluate(connectedAfter, MEMBERS));
    // Navigating away closes the connections properly, so that the others don't try to reconnect.
    await guest.goto('about:blank');
    await guest.context().close();

    const peer = await lab.newPhone();
    await rest();
    await stock.enter(peer);
    await untilConnected(peer, MEMBERS);
    baseline.push(await peer.evaluate(connectedAfter, MEMBERS));
    await stock.leave(peer);
    await peer.context().close();
  }
  await stock.close();

  const against = { unit: ms, name: 'y-webrtc, linked to all 13' };
  return [
    compare('From opening a link to seeing a lobby of 13', { ours: lobby, baseline }, { ...against, most: 1 }),
    compare('…of which until it asks for a name', { ours: asked, baseline }, against),
    compare('…and to being on the host’s list', { ours: admitted, baseline }, { ...against, most: 1 }),
    compare('…and to being linked to all 13', { ours: linked, baseline }, against),
  ];
}
