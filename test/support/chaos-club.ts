// Several games in one room, while phones sleep, reload, lose their caches and get entries in any order.
import { randomBytes } from '../../src/crypto/bytes';
import { seededDice } from '../../src/crypto/dice';
import { draw, shuffle } from '../../src/engine/core';
import { GAMES } from '../../src/engine/games';
import { audit } from '../../src/room/audit/audit';
import { RoomError } from '../../src/room/device/device';
import { withSeededCrypto } from './chaos-crypto';
import { elect, handOver, hostOf } from './club';
import { dealt } from './memory-room';
import { sharedScores } from './scores';

const GAMES_PLAYED = 4;
const MAX_STEPS = 400;

async function hostMovesOn(host) {
  const { stage, round } = host.view;
  if (stage.kind === 'lobby') return host.commands((it) => it.start());
  if (stage.kind === 'dealing') return host.commands((it) => it.startAnyway());
  if (host.now.turn.winner) return host.commands((it) => it.again(round, false));
  return host.endsPhases(3);
}

/** Each gives whether it came about. */
function upsetsIn(room, dice) {
  const host = hostOf(room);
  const guests = room.phones.filter((phone) => phone !== host);
  const awake = guests.filter(
    ({ online, view }) => online && view.standing === 'member' && view.round === host.view.round,
  );
  const [guest, heir] = [draw(dice, guests), awake.length > 0 && draw(dice, awake)];
  return {
    sleeps: () => awake.length > 2 && !(heir.online = false),
    'wakings, with entries in any order': async () => {
      if (guest.online) return false;
      for (const entry of shuffle(dice, [...host.held.values()])) if (dice.roll(4) > 0) guest.receive([entry]);
      return (guest.online = true);
    },
    reloads: async () => {
      const phone = draw(dice, room.phones);
      phone.hostPin = phone.view.hosting.pin ?? undefined;
      await phone.restart({ cache: dice.roll(2) === 0 });
      return true;
    },
    newcomers: async () => room.phones.length < 9 && !!(await room.join(`New ${room.phones.length}`)),
    'hosts appointed': async () => heir && (await handOver(host, heir), true),
    'hosts elected': async () => {
      const voters = awake.filter(({ view }) => view.hosting.mayEndorse);
      if (!voters.includes(heir) || voters.length < host.view.hosting.needed) return false;
      host.online = false;
      await elect(heir, voters);
      return true;
    },
  };
}

/** Throws unless every phone ends with the same entries, and every game that any of them put away passes its audit. */
export function chaosClub(seed) {
  return withSeededCrypto(`club ${seed}`, async () => {
    const dice = seededDice(randomBytes(32));
    const room = await dealt(7);
    const counts = {};
    const count = (name) => (counts[`club: ${name}`] = (counts[`club: ${name}`] ?? 0) + 1);

    for (let steps = 0; hostOf(room).ledger.record.firstRound < GAMES_PLAYED; steps++) {
      if (steps > MAX_STEPS) throw new Error('The room does not move on');
      const [name, upset] = draw(dice, Object.entries(upsetsIn(room, dice)));
      try {
        if (await upset()) count(name);
      } catch (error) {
        if (!(error instanceof RoomError)) throw error;
      }
      await room.settle();
      await hostMovesOn(hostOf(room));
    }

    await room.reunite();
    await room.join('Last');
    // A tap may lead only as far as another sleeper had got, and then a second is offered.
    for (let taps = 0; taps < 2; taps++) {
      for (const phone of room.phones.filter(({ view }) => view.hosting.hasGoneOn)) {
        count(taps === 0 ? 'phones that had to ask' : 'phones that had to ask twice');
        await phone.inherits((it) => it.changeSides());
      }
    }
    const states = room.phones.map(({ ledger, held }) => [ledger.record.head, ...[...held.keys()].sort()].join());
    if (new Set(states).size > 1) throw new Error('The phones hold different entries');
    const scores = new Set(room.phones.map(({ view }) => JSON.stringify(sharedScores(view))));
    if (scores.size > 1) throw new Error('The phones show different scores');
    for (const { session, past } of [room.phones[0], draw(dice, room.phones)]) {
      if (session.trouble) throw session.trouble;
      for (const stored of past) {
        for (const { round } of stored.games) {
          const { fault } = await audit(session.pastGame(stored, round).play.evidence(), GAMES);
          if (fault) throw new Error(`A game that was put away fails its audit: ${JSON.stringify(fault)}`);
          count('games read back');
        }
      }
    }
    return { counts };
  });
}
