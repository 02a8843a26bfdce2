import { count, times, type Finding } from '../report';
import { Meter } from '../world/meter';
import { Party } from '../world/party';
import type { Phone } from '../world/phone';
import { HOUR, MINUTE, SECOND } from '../world/time';
import { World } from '../world/world';
import { atMost, explain, size, type SceneOptions } from './findings';

const PLAYERS = 8;
const GAMES_AN_EVENING = 5;
const STAY = 35 * SECOND;
/** Long enough for a live game's delayed mail events to be posted. */
const LINGERING = 2 * MINUTE;

function sayALine({ play, room }: Phone) {
  if (play && play.seat !== null && play.now.turn.speakers.includes(play.seat))
    void room.player.say(play.seat, 'Who went to the river last night, and why?');
}

/** What it costs to come to the room now, with its last game on the table and all its players online. */
async function costs(party: Party) {
  const { world, host } = party;
  const { time } = world;
  const [member = host] = party.guests;
  await time.pass(LINGERING);
  await party.close(member);
  await time.pass(MINUTE);

  world.resetMeters();
  await party.open(member);
  const loaded = Meter.mean([member.storage.reads]);
  const entries = member.room.entries().length;
  await time.pass(STAY);
  const opening = Meter.mean([member.meter]);

  const newcomer = await party.invite();
  await party.waitFor('a newcomer to be let in', () => party.isGathered && newcomer.play?.id === host.play?.id);
  await time.pass(STAY);
  const joining = Meter.mean([newcomer.meter]);
  await time.finish(newcomer.room.player.leave());
  party.guests.pop();
  await party.waitFor('the newcomer to have left', () => party.isGathered);
  await party.close(newcomer);

  const backup = await time.finish(host.room.backup('a passphrase')).then(
    ({ length }) => length,
    (error: unknown) => {
      if (error instanceof RangeError) return Infinity;
      throw error;
    },
  );
  return { joining, opening, loaded, entries, backup };
}

/** A club of eight plays Forest games in one room, five on an evening. */
export async function playClub(seed: string, games: number) {
  const party = await Party.found(new World({ seed, redrawPause: SECOND }), 'forest');
  await party.gather(PLAYERS);
  await party.deal();
  await party.playOut(sayALine);
  const first = await costs(party);
  for (let played = 1; played < games; played++) {
    if (played % GAMES_AN_EVENING === 0) {
      await party.world.time.pass(LINGERING);
      await party.close(...party.phones);
      await party.world.time.pass(23 * HOUR);
      for (const phone of party.phones) await party.open(phone);
      await party.waitFor('the club to meet', () => party.isConnected);
    }
    await party.deal();
    await party.playOut(sayALine);
  }
  return { first, last: await costs(party) };
}

export async function measureClub({ scale, seed }: SceneOptions): Promise<Finding[]> {
  const games = Math.max(2, Math.round(100 * scale));
  const { first, last } = await playClub(seed, games);
  for (const [played, { joining, opening, loaded }] of [[1, first] as const, [games, last] as const]) {
    explain(`Joining after ${played}`, joining);
    explain(`Opening after ${played}`, opening);
    explain('…and from storage', loaded);
  }
  function row(what: string, figure: (of: typeof first) => number, unit = size): Finding {
    const [ours, baseline] = [figure(last), figure(first)];
    return {
      what,
      ours: Number.isFinite(ours) ? `${unit(ours)}, ${times(ours / baseline)}` : 'too large to make',
      baseline: `after one: ${unit(baseline)}`,
      target: atMost(ours, 2 * baseline, '2 ×'),
      samples: { ours, baseline },
    };
  }
  return [
    row(`Joining a room after ${games} games: downloaded`, ({ joining }) => joining.total('down').bytes),
    row('Opening it: downloaded', ({ opening }) => opening.total('down').bytes),
    row('Opening it: read from storage', ({ loaded }) => loaded.total().bytes),
    row('Opening it: entries loaded', ({ entries }) => entries, count),
    { ...row('Its backup', ({ backup }) => backup), target: { text: 'can be made', isMet: last.backup < Infinity } },
  ];
}
