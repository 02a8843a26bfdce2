// The hardest case for the talk of the dead, threads, mentions and times: the only one who is dead is shown alive, as a clone.
import { beforeAll, describe, expect, test } from 'vitest';
import { fromBase64Url } from '../../src/crypto/bytes';
import { reminderFor } from '../../src/room/reminders/schedule';
import { dealerLobby } from '../support/dealer-room';
import { pickLocks, tells } from './spy';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const setup = { baddies: 'plain', poltergeist: false, autoAction: false, revealRoles: false };

/** A game master's Cabin on its second night, after the Athlete's victim was cloned. */
async function withClone(pace) {
  const roles = { psychologist: 0, survivalist: 0, blonde: 0, actress: 0, exorcist: 0 };
  const room = await dealerLobby(8, { game: 'cabin', setup: { ...setup, roles }, pace, hostPlays: false });
  const master = room.organiser;
  await master.does((player) => player.beMaster());
  await master.commands((host) => host.start());
  const [cloner, athlete, victim, living, other] = ['engineer', 'athlete', 'scrounger', 'headman', 'paranoid'].map(
    (role) => room.withRole(role)[0],
  );
  await living.declares({ vote: 'release' });
  await master.endsPhases(2);
  await athlete.declares({ do: 'snap', on: victim.seat });
  await cloner.declares({ do: 'clone' });
  await master.endsPhases(1);
  const watcher = await room.join('Watcher', false);
  return Object.assign(room, { master, cloner, victim, living, other, watcher });
}

const entriesOf = (phone, kind) => phone.ledger.find(kind, 0, phone.now.index);
const bodyOf = ({ envelope }) => JSON.parse(Buffer.from(envelope.body).toString());
const openedBy = (phone, ...kinds) =>
  pickLocks([...phone.held.values()], phone.seed)
    .opened.filter(({ what }) => kinds.includes(what))
    .map(({ what, plain }) => `${what}: ${/"(?:text|announce)":"(\w+)/.exec(Buffer.from(plain).toString())?.[1] ?? ''}`)
    .filter((one, i, all) => all.indexOf(one) === i)
    .sort();

describe('in a Classic game', () => {
  let room, master, cloner, victim, living, other, watcher, real;

  beforeAll(async () => {
    room = await withClone({ kind: 'classic', zone: 'UTC' });
    ({ master, cloner, victim, living, other, watcher } = room);
    expect(living.now.board.characters.every(({ alive }) => alive)).toBe(true);
    await victim.does((player) => player.write('dead', 'boo '.repeat(100)));
    await victim.does((player) => player.write('master', 'victim'));
    await master.does((player) => player.writeTo(living.seat, 'living'));
    await master.does((player) => player.announceNext('tomorrow'));
    real = new Set(entriesOf(living, 'note').map(({ id }) => id));
    // Time for a decoy from everyone.
    await room.wait(1);
    await room.wait(27, 27);
  });

  test('each private line opens only for those whom it is meant for', () => {
    const opened = (phone) => openedBy(phone, 'note', 'cue', 'secret');
    expect(opened(victim)).toEqual(['note: boo', 'note: victim']);
    expect(opened(living)).toEqual(['note: living']);
    for (const phone of [cloner, other, watcher]) expect(opened(phone)).toEqual([]);
    expect(opened(master)).toEqual(['cue: ', 'cue: tomorrow', 'note: boo', 'note: living', 'note: victim', 'secret: ']);
  });

  test('the game’s secret, which the dealer has and the end reveals, opens no thread', () => {
    const { secret } = room.dealer.session.hosting.host.context.referee.keys;
    const { opened } = pickLocks([...watcher.held.values()], fromBase64Url(secret));
    const notes = opened.filter(({ what }) => what === 'note').map(({ plain }) => Buffer.from(plain).toString());
    expect(notes).toEqual([expect.stringContaining('boo')]);
  });

  test('the talk of the dead and the threads look like decoys, and the victim’s part like any other', () => {
    const samples = entriesOf(watcher, 'note').map((note) => ({
      isSecret: real.has(note.id),
      shows: { size: note.envelope.bytes.length, signer: note.signer, fields: Object.keys(bodyOf(note)) },
    }));
    expect(samples.filter(({ isSecret }) => isSecret)).toHaveLength(3);
    expect(tells(samples)).toEqual([]);
    const results = watcher.ledger.record.rounds[0].phases.map(({ result }) => result);
    expect(new Set(results.flatMap(({ sealed }) => sealed.map(({ length }) => length))).size).toBe(1);
    expect([victim, cloner, living, watcher].map(({ now }) => now.isDead)).toEqual([true, false, false, false]);
  });

  test('a clone’s posts, replies and hours show nothing of its cloner’s clock', async () => {
    room.time += HOUR - (room.time % HOUR) + 20 * MINUTE;
    // With the dealer out of reach, nothing corrects the cloner's clock.
    await room.only(cloner, living, other);
    cloner.clockError = 7 * MINUTE + 123;
    await living.does((player) => player.say(living.seat, 'first'));
    const [{ id }] = living.now.chat;
    const speakers = [
      [cloner, victim.seat],
      [cloner, cloner.seat],
      [living, living.seat],
      [other, other.seat],
    ];
    for (const [phone, seat] of speakers) {
      room.time += MINUTE;
      await phone.does((player) => player.say(seat, '@Guest 0, is that you?', id));
    }
    const { seatKeys } = living.ledger.record.rounds[0].phases.at(-1).result;
    const samples = entriesOf(living, 'chat')
      .filter(({ reply }) => reply)
      .map((line) => ({
        isSecret: [victim.seat, cloner.seat].includes(seatKeys.indexOf(line.signer)),
        shows: { ...bodyOf(line), order: undefined, size: line.envelope.bytes.length },
      }));
    expect(tells(samples)).toEqual([]);
    expect(samples[0].shows.time).toEqual({ at: room.time - (room.time % HOUR), grain: 'hour' });
    cloner.clockError = 0;
    await room.reunite();
  });

  test('nor does a clock that is hours out, once the site has told the time', async () => {
    const hourOfClonesPost = async () => {
      await cloner.restart();
      await room.settle();
      await cloner.does((player) => player.say(victim.seat, 'Still here'));
      return living.now.chat.at(-1).time.at;
    };
    await room.only(cloner, living);
    cloner.clockError = 3 * HOUR;
    const hour = room.time - (room.time % HOUR);
    expect(await hourOfClonesPost()).toBe(hour + 3 * HOUR);
    cloner.otherClocks = { atSite: async () => room.time };
    expect(await hourOfClonesPost()).toBe(hour);
    cloner.clockError = 0;
    await cloner.restart();
    await room.reunite();
  });

  test('a mention of the clone reminds its seat’s holder, as any other does, and never its cloner', async () => {
    const { names } = living.play;
    await cloner.does((player) => player.say(cloner.seat, 'Enough'));
    await living.does((player) => player.say(living.seat, `@${names[victim.seat]} and @${names[other.seat]}`));
    const { ledger } = watcher;
    const told = { result: ledger.record.rounds[0].phases.at(-1).result.id, deadline: null };
    const [forVictim, forOther, forCloner] = [victim, other, cloner].map(({ key }) =>
      reminderFor(ledger, key, told, room.time),
    );
    expect(forOther).toMatchObject({ kind: 'talk', call: { about: 'mention' } });
    expect([forVictim, forCloner]).toEqual([forOther, null]);
  });

  test('so does a reply to what the clone said in the phase before', async () => {
    const { id } = living.now.chat.findLast(({ by }) => by === victim.seat);
    await master.endsPhases(1);
    await living.does((player) => player.say(living.seat, 'Are you?', id));
    const { ledger } = watcher;
    const told = { result: ledger.record.rounds[0].phases.at(-1).result.id, deadline: null };
    const reminded = [victim, cloner].map(({ key }) => reminderFor(ledger, key, told, room.time)?.call.about);
    expect(reminded).toEqual(['mention', undefined]);
  });

  test('by day, when there are no decoys among the notes, the dead are silent too', async () => {
    await master.endsPhases(1);
    expect(victim.now).toMatchObject({ turn: { phase: { kind: 'day' } }, isDead: true, deadMayTalk: false });
    await expect(victim.does((player) => player.write('dead', 'boo'))).rejects.toThrow('silent');
  });
});

test('in a live game a seat’s post has no time, since every minute would tell who is at one phone', async () => {
  const room = await withClone({ kind: 'live', seconds: { night: 240, morning: 120, day: 90 } });
  const { cloner, victim, living } = room;
  await cloner.does((player) => player.say(victim.seat, 'I am fine'));
  await living.does((player) => player.say(living.seat, 'So am I'));
  expect(entriesOf(living, 'chat').map((line) => 'time' in bodyOf(line))).toEqual([false, false]);
  expect(living.now.opened).toBe(room.time);
});
