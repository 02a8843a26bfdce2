import { expect, test } from 'vitest';
import { SharedPhone } from '../../src/client/shared-phone';
import { GAMES } from '../../src/engine/games';
import { audit } from '../../src/room/audit/audit';
import { withSeededCrypto } from '../support/chaos-crypto';
import { lobby } from '../support/memory-room';

const seeded = (title, story) => test(title, () => withSeededCrypto(title, story));
const FOREST = { setup: { specials: { wolf: 1, fox: 0, beaver: 0, mole: 1 }, revealRoles: false } };

/** A dealt game in which `friends` share the host's phone. `people` have their own, the host among them. */
async function mixed({ people = 2, friends = ['Ann'], bots = 2, part = null, ...terms } = FOREST) {
  const room = await lobby(people, { ...(!terms.game && FOREST), ...terms });
  const { host } = room;
  if (part) await host.does(part);
  await host.commands((host) => host.lodge(friends, false));
  const botNames = Array.from({ length: bots }, (_, i) => `Bot ${i}`);
  await host.commands((host) => host.lodge(botNames, true));
  await host.commands((host) => host.start());
  const member = (name, phone = host) => phone.view.members.find((one) => one.name === name);
  return {
    room,
    host,
    guest: room.phones[1],
    member,
    shown: (phone = host) => phone.client.phone.show(),
    /** Draws the screen, and lets its private talk be opened. */
    async take(name, phone = host) {
      phone.client.phone.take(member(name, phone).key);
      phone.client.phone.show();
      await room.settle();
    },
    async as(name, command, phone = host) {
      const { key, seat, lodger } = member(name, phone);
      await phone.session.asPlayer((player) => command(player, phone.now.index, seat), lodger ? key : null);
      await room.settle();
    },
  };
}

const ready = (player, phase, seat) => player.setReady(phase, seat, true);
const NO_SECRETS = { seat: null, overview: null, now: { view: null, voices: [], notices: [], notes: [], dead: [] } };

seeded('the phone is covered at the deal, between turns, at each phase and after a reload', async () => {
  const { room, host, guest, member, shown, take } = await mixed();
  const covered = { view: { isOrganiser: true, stage: { play: NO_SECRETS } }, sharing: { holder: null } };
  expect(shown()).toMatchObject(covered);
  expect(shown(guest)).toEqual({ view: guest.view, sharing: null });

  for (const name of ['Ann', 'Host']) {
    await take(name);
    expect(shown().view).toMatchObject({ isOrganiser: true, stage: { play: { seat: member(name).seat } } });
    expect(shown().view.stage.play.now.view.role).toBeTypeOf('string');
    host.client.phone.cover();
    expect(shown()).toMatchObject(covered);
  }

  await take('Ann');
  await room.endPhase();
  expect(shown()).toMatchObject(covered);

  await take('Ann');
  const { store, session, platform } = host.client;
  const reloaded = new SharedPhone(store.room.id, session, platform.storage.preferences).show();
  expect(reloaded).toMatchObject(covered);
  expect(reloaded.sharing.people).toMatchObject([{ hasHadPhone: false }, { name: 'Ann', hasHadPhone: true }]);
});

seeded('a sharer writes, talks, votes and gets ready, is online, and the game ends with no cover', async () => {
  const { room, host, guest, member, shown, take, as } = await mixed();
  const { seat } = member('Ann');
  await as('Ann', (player) => player.note('Only mine'));
  await take('Ann');
  expect(shown().view.stage.play.now.notes).toMatchObject([{ text: 'Only mine' }]);
  await take('Host');
  expect(shown().view.stage.play.now.notes).toEqual([]);

  await room.wait(3);
  expect(guest.play.online).toContain(seat);
  for (const phone of [host, guest]) await phone.isReady();
  await room.wait(12);
  expect(guest.now).toMatchObject({ index: 0, ready: expect.arrayContaining(guest.play.bots) });
  await as('Ann', ready);
  expect(guest.now.index).toBe(1);

  await as('Ann', (player) => player.say(seat, 'It is not me'));
  for (const vote of [host.seat, guest.seat]) await as('Ann', (player, phase) => player.declare(phase, seat, { vote }));
  expect(guest.now.chat).toContainEqual(expect.objectContaining({ by: seat, text: 'It is not me' }));
  expect(guest.now.ballots.filter((ballot) => ballot.seat === seat)).toEqual([{ seat, vote: guest.seat }]);

  await take('Ann');
  await host.endsPhases();
  expect(shown()).toMatchObject({ view: { stage: { play: NO_SECRETS } }, sharing: { holder: null, people: [] } });
  expect((await audit(shown().view.stage.play.evidence(), GAMES)).status).toBe('verified');

  await host.commands((host) => host.again(0, true));
  expect(shown().sharing).toMatchObject({ holder: null, people: [{ name: 'Host' }, { name: 'Ann' }] });
});

seeded('a sharer who is out has the talk of the dead, which the living host does not see', async () => {
  const { room, host, member, shown, take, as } = await mixed({ people: 3, friends: ['Ann', 'Bob'], bots: 0 });
  const isPrey = (name) => host.session.view(member(name).key).stage.play.now.view.role !== 'wolf';
  const exiled = ['Ann', 'Bob'].find(isPrey);
  await room.endPhase();
  for (const phone of room.phones) await phone.declares({ vote: member(exiled).seat });
  await room.endPhase();
  await as(exiled, (player) => player.write('dead', 'It was the host'));
  await take(exiled);
  expect(shown().view.stage.play.now).toMatchObject({ isDead: true, dead: [{ text: 'It was the host' }] });
  await take('Host');
  expect(shown().view.stage.play.now).toMatchObject({ isDead: false, dead: [] });
});

seeded('a sharer who has not touched the phone sends decoys, as a guest does', async () => {
  const { room, guest, member } = await mixed();
  await room.wait(30);
  const { receipts } = guest.ledger.record.rounds[0].phases[0];
  expect(receipts.map(({ seat }) => seat)).toEqual(expect.arrayContaining([member('Ann').seat, guest.seat]));
});

seeded('a phase gets one turn longer for each further person who needs the phone, once', async () => {
  const addedTo = ({ ledger }) => {
    const { timer, result } = ledger.record.rounds[0].phases.at(-1);
    return (timer.deadline - result.deadline) / 1000;
  };
  const pace = { kind: 'live', seconds: { night: 60, day: 300 } };
  const { room, host, guest } = await mixed({ friends: ['Ann', 'Bob'], bots: 1, pace });
  await host.restart();
  await room.wait(3);
  expect(addedTo(guest)).toBe(2 * 30);
  await room.endPhase();
  expect(addedTo(guest)).toBe(2 * 100);

  const alone = await mixed({ bots: 3, pace, part: (player) => player.takePart(false) });
  expect(addedTo(alone.guest)).toBe(0);
});

seeded('a host who is the game master takes turns with the phone, and has a thread with a sharer', async () => {
  const { host, member, shown, take, as } = await mixed({ bots: 3, part: (player) => player.beMaster() });
  expect(shown().view.stage.play).toMatchObject({ ...NO_SECRETS, master: { isMe: false } });
  await host.does((player) => player.writeTo(member('Ann').seat, 'Psst'));
  await as('Ann', (player) => player.write('master', 'Yes?'));
  for (const name of ['Ann', 'Host']) {
    await take(name);
    const { overview, now } = shown().view.stage.play;
    expect([overview !== null, now.threads.map(({ text }) => text)]).toEqual([name === 'Host', ['Psst', 'Yes?']]);
  }
});

seeded('a sharer who gets a phone or leaves is not shown the host’s screen as their seat goes', async () => {
  const { room, host, guest, member, shown, take } = await mixed({ friends: ['Ann', 'Bob'], bots: 1 });
  const [ann, bob] = [member('Ann'), member('Bob')];
  const { view } = host.session.view(ann.key).stage.play.now;
  const newPhone = await room.join('Ann’s own');
  await host.commands((host) => host.handSeat(ann.seat, newPhone.key));
  expect(newPhone.now.view).toEqual(view);

  await take('Bob');
  await host.commands((host) => host.remove(bob.key));
  expect(guest.play.vacancies).toMatchObject([{ seat: bob.seat, name: 'Bob', cause: 'left' }]);
  expect(shown()).toMatchObject({ view: { stage: { play: NO_SECRETS } }, sharing: { people: [{ name: 'Host' }] } });
  expect(host.session.view(bob.key).stage.play).toMatchObject(NO_SECRETS);
  await expect(host.session.asPlayer((player) => player.note('Hi'), bob.key)).rejects.toThrow('no-such-member');

  await take('Host');
  expect(shown()).toEqual({ view: host.view, sharing: null });
  await host.endsPhases();
  expect((await audit(guest.play.evidence(), GAMES)).status).toBe('verified');
});

seeded('sharers move to a new host’s phone, with their secrets, behind its cover', async () => {
  const { host, guest, member, shown, take, as } = await mixed();
  await take('Ann');
  const { view } = shown().view.stage.play.now;
  await host.commands((host) => host.resign(guest.key));
  for (const phone of [host, guest]) expect(shown(phone).view.stage.play).toMatchObject(NO_SECRETS);
  await take('Ann', guest);
  expect(shown(guest).view.stage.play.now.view).toEqual(view);
  await as('Ann', ready, guest);
  expect(host.now.ready).toContain(member('Ann').seat);
});

seeded('sharers are refused where nobody could play them: with a dealer, and among older apps', async () => {
  const room = await lobby(2);
  const { host } = room;
  const addAnn = (phone) => phone.commands((host) => host.lodge(['Ann'], false));
  const dealer = await room.add('Dealer');
  await addAnn(host);
  await dealer.does((player) => player.offerToDeal('Dealer', 'browser'));
  await expect(host.commands((host) => host.letDeal(dealer.key))).rejects.toThrow('dealer-and-sharers');
  await host.commands((controls) => controls.remove(host.view.members.find(({ lodger }) => lodger).key));
  await host.commands((host) => host.letDeal(dealer.key));
  await expect(addAnn(host)).rejects.toThrow('dealer-and-sharers');
  await expect(addAnn((await lobby(1, { format: 1 })).host)).rejects.toThrow('old-format');
});

seeded('a clone’s victim is handed the phone like anyone, and nothing on it shows the clone before that', async () => {
  const friends = Array.from({ length: 10 }, (_, i) => `Friend ${i}`);
  const setup = { ...GAMES.find(({ id }) => id === 'cabin').defaultSetup, poltergeist: false, autoAction: false };
  const { room, host, member, shown, take, as } = await mixed({ game: 'cabin', setup, people: 1, friends, bots: 0 });
  const names = ['Host', ...friends];
  const nowOf = (name) => host.session.view(name === 'Host' ? null : member(name).key).stage.play.now;
  const victim = names.find((name) => nowOf(name).view.role === 'blonde');
  const { seat } = member(victim);
  // The Athlete kills on the first day, and the Engineer hides it.
  for (let i = 0; i < 3; i++) {
    for (const name of names) {
      const offer = nowOf(name).voices[0]?.menu.actions.find((one) => /snap|clone/.test(one.do) && !one.unavailable);
      const move = offer && { do: offer.do, on: offer.on && seat };
      if (move) await as(name, (player, phase, own) => player.declare(phase, own, move));
    }
    await room.endPhase();
  }
  const cloner = names.find((name) => nowOf(name).voices.length === 2);
  expect(nowOf(victim).voices).toEqual([]);

  await as(cloner, (player, phase) => player.declare(phase, seat, { vote: 'release' }));
  await as(cloner, (player) => player.say(seat, 'I am fine'));
  await as(cloner, (player, phase) => ready(player, phase, seat));
  for (const name of names.filter((name) => nowOf(name).voices.length > 0)) await as(name, ready);
  expect(host.now).toMatchObject({ index: 3, ready: expect.arrayContaining(host.now.turn.awaited) });
  expect(shown().sharing.people.map(({ name }) => name)).toEqual(names);
  expect(shown().view.stage.play.now).toMatchObject({ ballots: [], chat: [], ready: [] });

  await take(victim);
  await room.wait(1);
  expect(shown().view.stage.play.now).toMatchObject({ index: 3, isDead: true, ballots: [{ seat }] });
  host.client.phone.cover();
  await room.settle();
  expect(host.now.index).toBe(4);
});
