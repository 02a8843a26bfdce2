import { count, type Finding } from '../report';
import { Meter } from '../world/meter';
import { Party } from '../world/party';
import type { MemoryRelay } from '../world/relay';
import { MINUTE, SECOND } from '../world/time';
import { World } from '../world/world';
import { atMost, explain, type SceneOptions } from './findings';

/** The events that each relay is sent, from the making of a room until all are in its lobby and linked to each other. */
export async function linkUp(seed: string, players: number) {
  const world = new World({ seed });
  const start = world.time.now;
  const party = await Party.found(world, 'forest');
  await party.arrive(players);
  await party.waitFor('all to be connected in the lobby', () => party.isConnected && party.isGathered);
  return { party, took: world.time.now - start, events: world.relays.map(({ arrivals }) => arrivals.length) };
}

function busiestMinute({ arrivals }: MemoryRelay): number {
  let [most, first] = [0, 0];
  arrivals.forEach(({ at }, last) => {
    while (at - (arrivals[first]?.at ?? at) >= MINUTE) first++;
    most = Math.max(most, last - first + 1);
  });
  return most;
}

/** The same lobby for ten minutes, where no link can be made. */
export async function sitApart(seed: string, players: number) {
  const world = new World({ seed, hasWebrtc: false, redrawPause: SECOND });
  const party = await Party.found(world, 'forest');
  await party.gather(players);
  await world.time.pass(10 * MINUTE);
  const isLate = ({ at }: { at: number }) => at > world.time.now - 5 * MINUTE;
  return {
    party,
    peaks: world.relays.map(busiestMinute),
    later: world.relays.map(({ arrivals }) => arrivals.filter(isLate).length / 5),
  };
}

function explainEvents(title: string, { world }: Party) {
  const events = new Meter();
  for (const [i, { arrivals }] of world.relays.entries())
    for (const { kind, bytes } of arrivals) events.add(`relay ${i + 1} kind ${kind}`, bytes);
  explain(title, events);
}

export async function measureLinking({ scale, seed }: SceneOptions): Promise<Finding[]> {
  const players = Math.max(3, Math.round(12 * scale));
  const { party, took, events } = await linkUp(seed, players);
  explainEvents('Until all are linked', party);
  const apart = await sitApart(seed, players);
  explainEvents('In ten minutes apart', apart.party);
  const most = Math.max(...events);
  return [
    {
      what: `Events to the busiest relay until ${players} phones are all linked`,
      ours: `${count(most)}, in ${count(took / SECOND)} s`,
      ...(players === 12 && { target: atMost(most, 60, '60') }),
      samples: { events, took },
    },
    {
      what: 'On a Wi-Fi that keeps them apart: in the busiest minute; in a later one',
      ours: `${count(Math.max(...apart.peaks))}; ${count(Math.max(...apart.later))}`,
      samples: { peaks: apart.peaks, later: apart.later },
    },
  ];
}
