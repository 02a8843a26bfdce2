import type { Pace } from '../../../src/room/wire/pace';
import { count, kB, type Finding } from '../report';
import { Meter } from '../world/meter';
import { Party } from '../world/party';
import { MINUTE, SECOND } from '../world/time';
import { World } from '../world/world';
import { atMost, bytesOf, explain, type SceneOptions } from './findings';

/** Long enough for handshakes and a live game's delayed mail events to be over. */
const SETTLING = 2.5 * MINUTE;
const MINUTES = 3;
const STAGES = {
  lobby: 'in a lobby',
  early: 'early in a Live phase',
  late: 'late in a Live phase',
  classicEarly: 'early in a Classic phase',
  classicLate: 'late in a Classic phase',
};

/** What the host and the mean guest send and receive in a minute in which nobody does anything. */
export async function sitIdle(seed: string, players: number, kind: Pace['kind'] = 'live') {
  const world = new World({ seed, redrawPause: SECOND });
  const party = await Party.found(world, 'cabin');
  const lengthen = (seconds: Record<string, number>) =>
    Object.fromEntries(Object.keys(seconds).map((kind) => [kind, 3600]));
  await world.time.finish(
    party.host.room.host.configure(({ pace, ...terms }) => ({
      ...terms,
      pace:
        kind === 'live' && pace.kind === 'live'
          ? { kind, seconds: lengthen(pace.seconds) }
          : { kind: 'classic', zone: 'UTC' },
    })),
  );

  async function aMinute() {
    await world.time.pass(SETTLING);
    world.resetMeters();
    await world.time.pass(MINUTES * MINUTE);
    const isPresent = () => party.isConnected && party.guests.every(({ room }) => room.view.hostOnline);
    await party.waitFor('all to be linked, and to see the host', isPresent, 0);
    const guests = party.guests.map(({ meter }) => meter);
    return { guest: Meter.mean(guests, guests.length * MINUTES), host: Meter.mean([party.host.meter], MINUTES) };
  }

  await party.gather(players);
  const lobby = await aMinute();
  await party.deal();
  // Phones send decoys through the first minutes of a phase, even if nobody moves.
  return { lobby, early: await aMinute(), late: await aMinute() };
}

export async function measureIdle({ scale, seed }: SceneOptions): Promise<Finding[]> {
  const players = Math.max(8, Math.round(16 * scale));
  const [live, classic] = [await sitIdle(seed, players), await sitIdle(seed, players, 'classic')];
  const stages = { ...live, classicEarly: classic.early, classicLate: classic.late };
  return Object.entries(STAGES).flatMap(([name, stage]) =>
    Object.entries(stages[name as keyof typeof STAGES]).map(([who, meter]) => {
      explain(`A minute of the ${who}’s ${stage}`, meter);
      const [up, down] = [meter.total('up'), meter.total('down')];
      return {
        what: `An idle table of ${players} ${stage}, a minute of ${who === 'host' ? 'the host' : 'a guest'}’s: sent; received`,
        ours: [up, down].map((way) => `${kB(way.bytes)} in ${count(way.count)} messages`).join('; '),
        ...(players === 16 && { target: atMost(Math.max(up.bytes, down.bytes), 20_000, '20 kB') }),
        samples: { messagesUp: up.count, messagesDown: down.count, ...bytesOf(meter) },
      };
    }),
  );
}
