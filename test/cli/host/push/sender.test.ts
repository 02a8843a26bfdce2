// Real clients in memory, and the real sender, which posts to a push service on loopback.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ReminderSender } from '../../../../src/cli/host/push/sender';
import { Values } from '../../../../src/cli/host/storage/values';
import { toBase64Url } from '../../../../src/crypto/bytes';
import { boxFrom } from '../../../../src/crypto/keys';
import { send } from '../../../../src/room/device/device';
import { digestOf } from '../../../../src/room/reminders/dropped';
import { MAX_ENDPOINT_LENGTH } from '../../../../src/room/reminders/push-services';
import { openRequest } from '../../../../src/room/reminders/subscription';
import { dealerLobby, offerToDeal } from '../../../support/dealer-room';
import { answer, openPushService, SERVICES } from '../../../support/push-service';

const MINUTE = 60_000;
/** Under rules 1 the first night takes an hour too, which is long enough for a last call. */
const HOUR_LONG = { rules: 1, pace: { kind: 'live', seconds: { night: 3600, day: 3600 } } };
const NEW_PHASE = 'A new phase has begun. It closes at {time}.';
const NOT_MOVED = '30 minutes left, and you haven’t moved. It closes at {time}.';
const CHECK_MOVE = '30 minutes left. Check that your move is in. It closes at {time}.';

let service, folder;
beforeAll(async () => {
  service = await openPushService();
  folder = mkdtempSync(join(tmpdir(), 'nightwood-push-'));
});
afterAll(() => {
  service.close();
  rmSync(folder, { recursive: true });
});

/** Gives a dealer its sender. `sends` lets it send what is due, and `restarts` keeps only what is on its disk. */
function withSender(dealer) {
  const lines = [];
  const file = join(folder, dealer.key);
  const start = () =>
    new ReminderSender(
      { client: dealer.client, values: new Values(file), log: (line) => lines.push(line), site: null },
      { agent: service.agent, timeout: 60_000 },
    );
  let sender = start();
  return Object.assign(dealer, {
    lines,
    file,
    looks: () => sender.look(),
    async sends() {
      sender.look();
      await sender.idle();
    },
    async restarts() {
      await sender.stop();
      await dealer.restart();
      await dealer.room.settle();
      sender = start();
    },
  });
}

async function subscribe(phone, options?) {
  const browser = service.newBrowser(options);
  await phone.does((player) => player.subscribe(browser.subscription));
  return Object.assign(phone, { browser }).browser;
}

/** The messages that a browser has got since this was last asked. */
const messagesOf = (browser) => browser.received.splice(0).map(({ text }) => JSON.parse(text));
const titlesOf = (browser) => messagesOf(browser).map(({ title }) => title.replace('Nightwood · ', ''));
const bodiesOf = (browser) => messagesOf(browser).map(({ body }) => body);

async function table(players, terms = HOUR_LONG) {
  const room = await dealerLobby(players, terms);
  const { organiser } = room;
  let dealer = withSender(room.dealer);
  async function orders(command) {
    await organiser.commands(command);
    await dealer.sends();
  }
  async function passes(minutes) {
    // A live game takes a step of over a minute for the dealer's sleep, and moves its deadline.
    await room.wait(minutes * 60, terms.pace?.kind === 'classic' ? Infinity : 60);
    await dealer.sends();
  }
  return Object.assign(room, {
    orders,
    passes,
    deals: () => orders((host) => host.start()),
    endsPhase: () => orders((host) => host.endPhase(organiser.now.index)),
    untilLeft: (minutes) => passes((dealer.now.timer.deadline - room.time) / MINUTE - minutes),
    async changesDealer() {
      dealer = room.dealer = withSender(await offerToDeal(room, 'Second'));
      await orders((host) => host.letDeal(dealer.key));
    },
  });
}

// One game, told in order. The phones are closed except while they move, so they send no other decoys.
describe('a Classic Cabin', () => {
  let room, engineer, athlete, victim, baddie, others;
  const moves = async (phone, act) => {
    await room.only(room.dealer, phone);
    await act();
    await room.only(room.dealer);
  };
  async function endPhase() {
    await moves(room.organiser, () => room.dealer.commands((host) => host.endPhase(room.dealer.now.index)));
    await room.dealer.sends();
  }

  beforeAll(async () => {
    const setup = { baddies: 'plain', poltergeist: false, autoAction: false, revealRoles: false };
    room = await table(13, { game: 'cabin', setup, pace: { kind: 'classic', zone: 'UTC' } });
    for (const phone of [room.organiser, ...room.guests]) await subscribe(phone);
    await room.deals();
    await room.only(room.dealer);
    [[engineer], [athlete]] = ['engineer', 'athlete'].map((role) => room.withRole(role));
    [victim, baddie] = room.phones.filter((phone) => phone.now.view?.side === 'baddies');
    others = [room.organiser, ...room.guests].filter((phone) => ![engineer, athlete, victim, baddie].includes(phone));
    // A closed app does nothing as time goes by.
    for (const phone of room.phones) if (phone !== room.dealer) phone.session.tick = () => undefined;
  });

  test('everyone is told of the deal alike, until the phase closes, and of nothing secret', () => {
    const players = [room.organiser, ...room.guests];
    const { deadline } = room.dealer.now.timer;
    for (const { browser } of players) {
      expect(browser.received).toMatchObject([{ size: 615, headers: { ttl: String((deadline - room.time) / 1000) } }]);
      expect(messagesOf(browser)).toEqual([
        { title: 'Nightwood · Night 1', body: NEW_PHASE, language: 'en', closes: deadline, sent: room.time },
      ]);
    }
  });

  test('a ballot that stands spares its seat the last call, and one that was taken back does not', async () => {
    const [voter, doubter, absent] = others;
    await moves(voter, () => voter.declares({ vote: 'lock' }));
    await moves(doubter, () => doubter.declares({ vote: 'lock' }).then(() => doubter.declares({ vote: null })));
    await room.untilLeft(31);
    expect(bodiesOf(absent.browser)).toEqual([]);
    await room.passes(1);
    expect(absent.browser.received).toMatchObject([{ size: 615, headers: { ttl: '1800' } }]);
    await room.passes(1);
    expect([voter, doubter, absent].map(({ browser }) => bodiesOf(browser))).toEqual([[], [CHECK_MOVE], [NOT_MOVED]]);
    // With no ballots the vote is drawn, and after "lock" the Headman's own trust would put him in the closet.
    await moves(voter, () => voter.declares({ vote: 'release' }));
  });

  test('by day, whoever acted is sent the same as whoever only opened the app', async () => {
    while (room.dealer.now.turn.phase.kind !== 'day') await endPhase();
    const looker = others.find((phone) => phone !== room.organiser);
    const absent = others.findLast((phone) => phone !== room.organiser);
    await moves(athlete, () => athlete.declares({ do: 'snap', on: victim.seat }));
    await moves(engineer, () => engineer.declares({ do: 'clone' }));
    await moves(looker, () => looker.does((player) => player.sendOpeningDecoy(2, looker.seat)));
    for (const { browser } of room.guests) browser.received.length = 0;
    room.organiser.browser.received.length = 0;
    await room.untilLeft(30);

    const [acted, ...alike] = [athlete, engineer, looker].map(({ browser }) => browser.received[0]);
    for (const { text, size } of alike) expect({ text, size }).toEqual({ text: acted.text, size: acted.size });
    expect([athlete, absent].map(({ browser }) => bodiesOf(browser))).toEqual([[CHECK_MOVE], [NOT_MOVED]]);
  });

  test('a cloned victim is reminded like the living, and the cloner only for their own seat', async () => {
    for (const { browser } of [victim, baddie, engineer]) browser.received.length = 0;
    await endPhase();
    await moves(engineer, () => engineer.declares({ vote: 'lock' }));
    expect(engineer.now.voices.map(({ seat }) => seat)).toEqual([engineer.seat, victim.seat]);
    await room.untilLeft(30);
    const living = messagesOf(baddie.browser);
    expect(living.map(({ body }) => body)).toEqual([NEW_PHASE, NOT_MOVED]);
    expect(messagesOf(victim.browser)).toEqual(living);
    expect(bodiesOf(engineer.browser)).toEqual([NEW_PHASE]);
  });
});

test('a subscription is sealed to the dealer, and has one size whatever it says', async () => {
  const { dealer, guests } = await table(3);
  const [ann, bob] = guests;
  const longest = { endpoint: SERVICES.edge.padEnd(MAX_ENDPOINT_LENGTH, 'a'), site: 'a'.repeat(100), language: 'ru' };
  const { subscription } = await subscribe(ann, longest);
  await subscribe(bob);
  await bob.does((player) => player.subscribe(null));

  const entries = dealer.ledger.find('subscription', 0);
  expect(entries.map(({ envelope }) => envelope.bytes.length)).toEqual(Array(3).fill(entries[0].envelope.bytes.length));
  const openedBy = ({ seed }, entry = entries[0]) => openRequest(boxFrom(seed), boxFrom(ann.seed).key, entry);
  expect(openedBy(dealer).subscription).toEqual(subscription);
  expect(openedBy(bob)).toBeNull();
  expect(openedBy(dealer, { ...entries[0], signer: bob.key })).toBeNull();
});

test('each reminder comes once across restarts, and none for a phase that has passed or was seen', async () => {
  const room = await table(5);
  const { dealer, guests } = room;
  const ann = await subscribe(guests[0]);
  await room.deals();
  const bob = await subscribe(guests[1]);
  await dealer.restarts();
  await dealer.sends();
  expect([titlesOf(ann), titlesOf(bob)]).toEqual([['Night 1'], []]);

  await room.untilLeft(30);
  await dealer.restarts();
  await room.passes(1);
  expect([titlesOf(ann), titlesOf(bob)]).toEqual([['Night 1'], ['Night 1']]);

  await room.organiser.endsPhases(2);
  await room.untilLeft(10);
  expect(messagesOf(ann)).toMatchObject([{ title: 'Nightwood · Night 2', body: expect.stringMatching(/^10 minutes/) }]);

  // Reopening the app says nothing new.
  await guests[0].restart();
  await guests[0].does((player) => player.subscribe(ann.subscription));
  expect(dealer.ledger.find('subscription', 0)).toHaveLength(2);
});

test('a pause holds the last call back, and only a really new deadline gets another', async () => {
  const room = await table(5);
  const ann = await subscribe(room.guests[0]);
  await room.deals();
  await room.untilLeft(40);
  await room.orders((host) => host.pause(0, true));
  await room.passes(20);
  expect(bodiesOf(ann)).toEqual([NEW_PHASE]);

  await room.orders((host) => host.pause(0, false));
  await room.untilLeft(30);
  expect(bodiesOf(ann)).toEqual([CHECK_MOVE]);
  await room.orders((host) => host.extend(0, 15 * MINUTE));
  await room.untilLeft(30);
  expect(bodiesOf(ann)).toEqual([]);
  await room.orders((host) => host.extend(0, 60 * MINUTE));
  await room.untilLeft(30);
  expect(bodiesOf(ann)).toEqual([CHECK_MOVE]);
});

test('a mention, a reply, an announcement and a warning each remind once, and at most every ten minutes', async () => {
  const room = await table(5, { ...HOUR_LONG, hostPlays: false });
  const { organiser: master } = room;
  const [ann, bob, cy] = room.guests;
  await master.does((player) => player.beMaster());
  const browsers = [await subscribe(ann), await subscribe(cy, { language: 'ru' }), await subscribe(master)];
  await room.deals();
  await room.endsPhase();
  browsers.forEach(messagesOf);
  async function after(phone, command) {
    await phone.does(command);
    await room.dealer.sends();
    return browsers.map((browser) =>
      bodiesOf(browser)
        .join()
        .replace(/\. (The phase closes|Фаза продлится).*/, ''),
    );
  }
  const bobSays = (text, reply?) => after(bob, (player) => player.say(bob.seat, text, reply));
  const MENTIONED = 'Someone has mentioned or answered you';

  expect(await bobSays('Guest 0 is quiet')).toEqual(['', '', '']);
  expect(await bobSays('@guest 0, speak! Right, @Host?')).toEqual([MENTIONED, '', MENTIONED]);
  expect(await bobSays('@Guest 0!!')).toEqual(['', '', '']);
  // Having spoken since, she has seen the second mention.
  await after(ann, (player) => player.say(ann.seat, 'Here'));
  await room.dealer.restarts();
  await room.passes(10);
  expect(await bobSays('Good')).toEqual(['', '', '']);
  expect(await bobSays('At last', bob.now.chat.find(({ text }) => text === 'Here').id)).toEqual([MENTIONED, '', '']);
  expect(await after(master, (player) => player.warn(cy.seat))).toEqual(['', 'Вам сообщение от мастера', '']);

  await room.passes(10);
  expect(await after(master, (player) => player.announce('A storm'))).toEqual([
    'The game master has made an announcement',
    'Новое объявление мастера',
    '',
  ]);
  await room.orders((host) => host.pause(1, true));
  await room.passes(10);
  expect(await bobSays('Oh')).toEqual(['', '', '']);
});

test('a "Why?" reminds the one who is asked, as a mention does', async () => {
  const room = await table(5, HOUR_LONG);
  const [ann, bob] = room.guests;
  const browser = await subscribe(ann);
  await room.deals();
  await room.endsPhase();
  messagesOf(browser);
  await bob.does((player) => player.claim(bob.seat, { kind: 'why', seat: ann.seat }));
  await room.dealer.sends();
  expect(bodiesOf(browser)).toEqual([expect.stringContaining('Someone has mentioned or answered you')]);
});

test('a quick live game has no reminders', async () => {
  const room = await table(5, {});
  const ann = await subscribe(room.guests[0]);
  await room.deals();
  await room.endsPhase();
  expect([room.dealer.now.index, ann.requests]).toEqual([1, 0]);
});

test('a phone that stays closed is told of the end, and of a rematch after its entry was archived', async () => {
  const room = await table(5);
  const { dealer, organiser } = room;
  const ann = await subscribe(room.guests[0]);
  await room.deals();
  room.guests[0].online = false;
  await organiser.endsPhases();
  await dealer.sends();
  expect(bodiesOf(ann)).toEqual([NEW_PHASE, 'The game is over']);

  await room.orders((host) => host.again(0, true));
  for (let i = 0; i < 2; i++) await organiser.commands((host) => host.startAnyway());
  await dealer.restarts();
  await dealer.sends();
  expect([dealer.view.round, dealer.ledger.find('subscription', 0)]).toEqual([1, []]);
  expect(titlesOf(ann)).toEqual(['Night 1']);
});

test('a new dealer is told by itself, and the former one sends no more', async () => {
  const room = await table(5);
  const former = room.dealer;
  const ann = await subscribe(room.guests[0]);
  await room.changesDealer();
  await room.deals();
  await former.sends();
  expect([titlesOf(ann), former.lines]).toEqual([['Night 1'], []]);
});

test('reminders follow a new endpoint, language and second browser, and stop on request, leaving and removal', async () => {
  const room = await table(5);
  const [ann, bob, cy, di] = room.guests;
  const old = await subscribe(ann);
  for (const phone of [bob, cy, di]) await subscribe(phone);
  const laptop = await room.add('Laptop', bob.seed, toBase64Url(new Uint8Array(12)));
  await subscribe(laptop, { language: 'tlh' });
  await room.deals();

  await subscribe(ann, { language: 'ru' });
  await bob.does((player) => player.subscribe(null));
  await cy.does((player) => player.leave());
  await room.orders((host) => host.remove(di.key));
  await cy.restart();
  await cy.does((player) => player.comeBack());
  await room.dealer.restarts();
  await room.endsPhase();

  expect([old, bob.browser, cy.browser, di.browser].map(titlesOf)).toEqual(Array(4).fill(['Night 1']));
  expect(titlesOf(laptop.browser)).toEqual(['Night 1', 'Day 1']);
  expect(ann.browser.received[0].size).toBe(615);
  expect(messagesOf(ann.browser)).toMatchObject([{ title: 'Nightwood · День 1', language: 'ru' }]);
});

test('a busy service is tried again when it allows, a dead or foreign address never, and no log names one', async () => {
  const room = await table(5);
  const { dealer, guests } = room;
  const [busy, dead] = [await subscribe(guests[0]), await subscribe(guests[1])];
  await subscribe(guests[2], { endpoint: `https://127.0.0.1:${service.port}/secret` });
  busy.answers.push(answer(429, { 'retry-after': '600' }), answer(503));
  dead.answers.push(answer(410));
  const before = service.connections;
  await room.deals();
  await room.passes(9);
  expect([busy.requests, service.connections - before]).toEqual([1, 2]);
  await room.passes(1);
  expect([busy.requests, titlesOf(busy)]).toEqual([2, []]);

  await dealer.restarts();
  await guests[1].does((player) => player.subscribe({ ...dead.subscription, language: 'ru' }));
  await dealer.sends();
  await room.endsPhase();
  expect([titlesOf(busy), dead.requests]).toEqual([['Night 1', 'Day 1'], 1]);
  expect(dealer.lines.toSorted()).toEqual([
    'A reminder to "Guest 1" will be tried again: the push service answered 429.',
    'A subscription of "Guest 2" is dropped: the push service answered 410.',
    'A subscription of "Guest 3" is dropped: its address is not at a known push service.',
    'Sent 1 reminder.',
    'Sent 1 reminder.',
  ]);
});

test('a phone learns that its subscription was dropped, even a game later, and only from the dealer', async () => {
  const room = await table(5);
  const { dealer, organiser } = room;
  const [ann, bob] = room.guests;
  const dead = await subscribe(ann);
  dead.answers.push(answer(404));
  await bob.does(() => send(bob.session.device, { kind: 'dropped', round: 0, digest: digestOf('forged') }));
  await room.deals();
  await room.settle();
  expect(ann.ledger.find('dropped', 0)).toHaveLength(2);
  expect(ann.view.droppedEndpoints).toEqual([digestOf(dead.endpoint)]);

  await organiser.endsPhases();
  await dealer.restarts();
  await room.orders((host) => host.again(0, true));
  await room.settle();
  expect(ann.view).toMatchObject({ round: 1, droppedEndpoints: [digestOf(dead.endpoint)] });

  const renewed = await subscribe(ann);
  await room.endsPhase();
  expect([dead.requests, titlesOf(renewed)]).toEqual([1, ['Day 1']]);
});

test('the last call goes with a seat that is handed over, through a change of the room’s secret', async () => {
  const room = await table(5);
  const [leaver, , , removed] = room.guests;
  await room.deals();
  const substitute = await room.join('Substitute', false);
  const [former, present] = [await subscribe(leaver), await subscribe(substitute)];
  await room.orders((host) => host.handSeat(leaver.seat, substitute.key));
  await room.orders((host) => host.remove(removed.key));
  expect(room.dealer.ledger.record.renewals).toHaveLength(1);
  await room.untilLeft(30);
  expect([former, present].map((browser) => browser.requests)).toEqual([0, 1]);
  await room.endsPhase();
  expect([former, present].map(titlesOf)).toEqual([['Day 1'], ['Night 1', 'Day 1']]);
});

test('a service that never answers holds up neither the game nor another player’s reminders', async () => {
  const room = await table(5);
  const [stuck, other] = [await subscribe(room.guests[0]), await subscribe(room.guests[1])];
  const held = new Promise((reached) => stuck.answers.push(reached));
  await room.organiser.commands((host) => host.start());
  room.dealer.looks();
  const response = await held;
  await expect.poll(() => other.received, { timeout: 60_000 }).toHaveLength(1);
  await room.organiser.endsPhases(1);
  room.dealer.looks();
  await expect.poll(() => other.received, { timeout: 60_000 }).toHaveLength(2);
  expect([room.guests[0].now.index, stuck.requests]).toEqual([1, 1]);

  response.writeHead(503).end();
  await room.dealer.sends();
  await room.passes(1);
  expect(titlesOf(stuck)).toEqual(['Day 1']);
});

test('nothing is sent before the mailbox is read, the result is out, and the disk has noted it', async () => {
  const room = await table(5);
  const { dealer } = room;
  const ann = await subscribe(room.guests[0]);
  dealer.mailbox = 'pending';
  await room.deals();
  expect(ann.requests).toBe(0);

  dealer.mailbox = 'done';
  await room.only();
  await dealer.commands((host) => host.endPhase(0));
  await dealer.sends();
  expect(ann.requests).toBe(0);

  await room.reunite();
  mkdirSync(`${dealer.file}.new`);
  await dealer.sends();
  expect(ann.requests).toBe(0);

  rmSync(`${dealer.file}.new`, { recursive: true });
  await dealer.sends();
  expect(titlesOf(ann)).toEqual(['Day 1']);
});
