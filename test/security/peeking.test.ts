// What a host can learn, or let slip, on a device that the other players don't hear.
import { describe, expect } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { audit } from '../../src/room/audit/audit';
import { answerTo, parcelForHost } from '../../src/room/codes/manual-transfer';
import { openParcel } from '../../src/room/codes/parcel';
import { readGameFile, writeGameFile } from '../../src/room/codes/game-file';
import { readEntry } from '../../src/room/wire/entry';
import { dealt, forestAt, lobby } from '../support/memory-room';
import { seededTest as test } from './seeded';

const kindsOn = (phone) => [...phone.held.values()].map((envelope) => readEntry(envelope).kind);

async function offlineCopy(room) {
  const copy = await room.restore(room.host.backup);
  await copy.takesOver();
  return copy;
}

describe('an offline copy of the host', () => {
  test('closes nothing, by a tap or by its timer, and reveals nothing by abandoning', async () => {
    const room = await dealt(8, { game: 'cabin', pace: { kind: 'classic', zone: 'UTC' } });
    const copy = await offlineCopy(room);
    await copy.endsPhases(5);
    room.time += 86_400_000;
    await room.wait(30);
    expect(copy.now.index).toBe(0);
    await copy.commands((host) => host.again(0, false));
    expect(kindsOn(copy)).not.toContain('reveal');
  });

  test('gets nowhere with a second device of its own', async () => {
    const room = await dealt(6);
    const puppet = await room.join('Puppet', false);
    const copy = await offlineCopy(room);
    await room.only(copy, puppet);
    await copy.endsPhases(1);
    expect(copy.now.index).toBe(0);
    for (const command of [
      (host) => host.handSeat(1, puppet.key),
      (host) => host.handSeatToBot(1, 'Bot'),
      (host) => host.resign(puppet.key),
      (host) => host.remove(...room.phones.slice(1, 6).map(({ key }) => key)),
    ]) {
      await expect(copy.commands(command)).rejects.toThrow('unseen');
    }
  });

  test('deals nothing', async () => {
    const room = await lobby(5);
    const copy = await offlineCopy(room);
    await copy.commands((host) => host.start());
    for (let taps = 0; taps < 3; taps++) await copy.commands((host) => host.startAnyway());
    expect(copy.view.stage.kind).toBe('dealing');
  });

  test('that was made before the deal, and deals to bots, reveals a secret of its own', async () => {
    const room = await lobby(5);
    const copy = await offlineCopy(room);
    await room.host.commands((host) => host.start());
    await copy.commands((host) => host.remove(...room.phones.slice(1, 5).map(({ key }) => key)));
    await copy.commands((host) => host.lodge([...'ABCD'], true));
    await copy.commands((host) => host.start());
    await copy.endsPhases();
    const [own, real] = [copy, room.host].map(({ ledger }) => ledger.record.rounds[0]);
    expect(own.secret).not.toBeNull();
    expect(own.table.commitment).not.toBe(real.table.commitment);

    // A third browser can still go on with a game that the second one dealt.
    await copy.commands((host) => host.again(0, true));
    const third = await room.restore([...copy.held.values()]);
    await third.takesOver();
    await third.endsPhases();
    expect((await audit(third.play.evidence(), GAMES)).status).toBe('verified');
  });

  test('reveals nothing of a game in which a person has taken over from a bot', async () => {
    const room = await lobby(1);
    await room.host.commands((host) => host.lodge([...'ABCD'], true));
    await room.host.commands((host) => host.start());
    const { key } = await room.join('Late');
    await room.host.commands((host) => host.handSeat(1, key));
    const copy = await offlineCopy(room);
    await copy.commands((host) => host.again(0, false));
    expect(kindsOn(copy)).not.toContain('reveal');
  });

  test('goes on once one player has seen it, also by code', async () => {
    const room = await forestAt(1);
    const copy = await offlineCopy(room);
    const [, player] = room.phones;
    await room.only();
    const transferOf = (phone) => ({
      ...phone,
      secret: room.secret,
      view: phone.view,
      entries: [...phone.held.values()],
      isShared: () => false,
    });
    async function carry(to, code) {
      const parcel = await openParcel(transferOf(to), code);
      to.receive(parcel.entries);
      await room.settle();
      return parcel;
    }
    const exchange = async () =>
      carry(player, answerTo(transferOf(copy), (await carry(copy, parcelForHost(transferOf(player)))).ask));
    await exchange();
    expect(copy.view.hosting.hold).toBe('unseen');
    await exchange();
    await copy.endsPhases(1);
    await exchange();
    expect([copy.now.index, player.now.index]).toEqual([2, 2]);
  });

  test('goes on when an older app, which doesn’t vote, moves under it', async () => {
    const room = await forestAt(1);
    const copy = await offlineCopy(room);
    const [, player] = room.phones;
    await room.only();
    player.receive(copy.backup);
    await player.declares({ vote: 0 });
    copy.receive([...player.held.values()].filter(({ id }) => player.ledger.get(id).kind === 'declaration'));
    await copy.endsPhases(1);
    expect(copy.now.index).toBe(2);
  });

  test('is held by nothing where the rest are bots', async () => {
    const room = await lobby(1);
    await room.host.commands((host) => host.lodge(['A', 'B', 'C', 'D'], true));
    await room.host.commands((host) => host.start());
    const copy = await offlineCopy(room);
    await copy.endsPhases();
    expect(copy.now.turn.winner).not.toBeNull();
  });
});

describe('the host’s own phone, cut off,', () => {
  test('closes two phases and no more until they get out, whoever it puts in the seats', async () => {
    const room = await dealt(8, { game: 'cabin' });
    room.host.online = false;
    for (let seat = 1; seat < 8; seat++) await room.host.commands((host) => host.handSeatToBot(seat, `Bot ${seat}`));
    await room.host.endsPhases(6);
    expect(room.host.now.index).toBe(2);
    await room.reunite();
    await room.host.endsPhases(4);
    expect(room.host.now.index).toBe(6);
  });

  for (const followers of [0, 1]) {
    test(`with ${followers} of five players, abandons without giving away the game that the rest play on`, async () => {
      const room = await forestAt(1, { hostPlays: false });
      const [host, successor, second, third, ...far] = room.phones;
      await room.only(successor, second, third);
      for (const phone of [successor, second, third]) await phone.inherits((it) => it.endorse(successor.key));
      await successor.takesOver();
      await room.only(host, ...far.slice(0, followers));
      await host.commands((it) => it.again(0, false));
      await room.reunite();
      for (const phone of room.phones) {
        expect(kindsOn(phone)).not.toContain('reveal');
        expect([phone.ledger.host, phone.now.index]).toEqual([successor.key, 1]);
      }
    });
  }

  test('reveals what it abandoned once half of the players know, even after the next deal has begun', async () => {
    const room = await forestAt(1, { hostPlays: false });
    const [host, ...players] = room.phones;
    await room.only(host, ...players.slice(0, 2));
    await host.commands((it) => it.again(0, true));
    const statusOf = async (evidence) => (await audit(await readGameFile(writeGameFile(evidence)), GAMES)).status;
    expect(await statusOf(players[0].view.abandoned.evidence())).toBe('unrevealed');
    await room.reunite();
    expect([await statusOf(players[0].view.abandoned.evidence()), players[0].view.round]).toEqual(['verified', 1]);
  });
});
