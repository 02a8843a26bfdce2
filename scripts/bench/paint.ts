import { GAME_IDS, newestRules, type GameId } from '../../src/engine/games';
import { until, type Lab } from './lab';
import { install, openEndPhase, openLink, phoneOf, rest, seed, untilConnected, watchHeading } from './phones';
import { median, ms, type Finding } from './report';
import { dealtRoom, withoutMailbox, type BenchRoom } from './rooms';

const SLOWDOWN = 4;
const TARGET_MS = 100;
/** How many results a run times, from the game's first. */
const RESULTS = 4;
/** Long enough for the host to have drawn its own screen, and so to leave the cores to the guest. */
const LATENCY_MS = 1000;
const [HOST, GUEST] = [0, 1];

declare global {
  /** Messages are delayed by `latency` milliseconds. `arrivals` has the time at which each was due. */
  var slowLink: { latency: number; arrivals: { at: number; bytes: number }[] };
}

/** Runs inside a page, before its own scripts. Data channels' messages keep their order and spacing. */
function installSlowLink() {
  globalThis.slowLink = { latency: 0, arrivals: [] };
  const onmessage = Object.getOwnPropertyDescriptor(RTCDataChannel.prototype, 'onmessage');
  Object.defineProperty(RTCDataChannel.prototype, 'onmessage', {
    ...onmessage,
    set(this: RTCDataChannel, listener: RTCDataChannel['onmessage']) {
      const delayed = (event: MessageEvent<ArrayBuffer>) => {
        slowLink.arrivals.push({ at: Date.now() + slowLink.latency, bytes: event.data.byteLength });
        setTimeout(() => void listener?.call(this, event), slowLink.latency);
      };
      onmessage?.set?.call(this, listener && delayed);
    },
  });
}

/** Runs inside the page. A result is far larger than anything else on the link, so it begins with the largest frame. */
function arrivalToPaint(): number {
  const first = slowLink.arrivals.reduce((largest, frame) => (frame.bytes > largest.bytes ? frame : largest));
  const time = (probe.marks.painted ?? NaN) - first.at;
  if (!(time > 0)) throw new Error('The result did not come over the link');
  return time;
}

/** The time that each of a game's first results takes on a guest's phone. Only that guest and the host are online. */
async function timeResults(lab: Lab, room: BenchRoom): Promise<number[]> {
  const host = await phoneOf(lab, room, HOST);
  const guest = await seed(lab, await lab.newProfile(), room, GUEST);
  await guest.addInitScript(installSlowLink);
  for (const phone of [host, guest]) {
    await install(lab, phone);
    await phone.goto('about:blank');
    await openLink(lab, phone, room);
  }
  await untilConnected(guest, 1);
  await guest.locator('[data-phase]').waitFor();
  await guest.evaluate((latency) => void (slowLink.latency = latency), LATENCY_MS);
  const devtools = await guest.context().newCDPSession(guest);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

  const times: number[] = [];
  while (times.length < RESULTS) {
    const endPhase = await openEndPhase(host);
    await watchHeading(guest);
    await rest();
    await guest.evaluate(() => void (slowLink.arrivals = []));
    await endPhase();
    await until(guest, () => probe.marks.painted);
    times.push(await guest.evaluate(arrivalToPaint));
  }
  await lab.clear();
  return times;
}

async function measureGame(lab: Lab, id: GameId): Promise<Finding[]> {
  const players = newestRules(id).players.max;
  const room = withoutMailbox(await dealtRoom(id, players));
  const runs: number[][] = [];
  while (runs.length < lab.runs) runs.push(await timeResults(lab, room));

  const [times, slowest] = [runs.flat(), runs.map((run) => Math.max(...run))];
  return [
    {
      what: `From a result’s arrival to its paint, CPU slowed ${SLOWDOWN} ×: ${id}, ${players} seats`,
      ours: ms(median(times)),
      target: { text: `≤ ${TARGET_MS} ms`, isMet: median(times) <= TARGET_MS },
      samples: { times },
    },
    { what: `…and the slowest of a game’s first ${RESULTS}`, ours: ms(median(slowest)), samples: { slowest } },
  ];
}

export async function measurePaint(lab: Lab): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const id of GAME_IDS) findings.push(...(await measureGame(lab, id)));
  return findings;
}
