// Whole rooms in Node, on the platform that ships: real sockets, the bundled relay and real timers. Nothing draws them.
import { tmpdir } from 'node:os';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startSite, localNetwork } from '../../src/cli/server/site';
import { earlierGames } from '../../src/client/earlier-games';
import { roomToFound, roomToJoin } from '../../src/client/founding';
import { leaveAndClose } from '../../src/client/leaving';
import { openRoom } from '../../src/client/open-room';
import { nodePlatform } from '../../src/client/platforms/node';
import { cabin } from '../../src/engine/cabin';
import { GAMES } from '../../src/engine/games';
import { audit } from '../../src/room/audit/audit';
import { defaultTerms } from '../../src/room/host/terms';
import { largestDeck } from '../support/mafia-room';

const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });
const playOf = ({ session }) => session.view().stage.play;

async function roomInNode(...names) {
  const { now } = Date;
  const site = await startSite({ folder: tmpdir(), host: '127.0.0.1', port: 0, now, network: () => localNetwork() });
  const url = `http://127.0.0.1:${site.port}/`;
  async function open(fresh, platform = nodePlatform(url)) {
    const client = await openRoom(platform, fresh);
    onTestFinished(() => client.close());
    return client;
  }
  async function join(name, fresh) {
    const client = await open(fresh);
    await client.session.asPlayer((player) => player.join(name, true));
    await until(() => expect(client.session.view().standing).toBe('member'));
    return client;
  }
  onTestFinished(() => site.close());
  const host = await join('Host', roomToFound('forest'));
  return { host, open, guests: await Promise.all(names.map((name) => join(name, roomToJoin(host.invitation())))) };
}

test('a room is founded, played to a verified end and reopened, with no browser', async () => {
  const { host, guests, open } = await roomInNode('Ann');
  const [ann] = guests;
  await host.session.asHost((it) => it.lodge(['Bob', 'Cy', 'Di'], true));
  await host.session.asHost((it) => it.start());
  await until(() => expect(playOf(ann)?.now.view.role).toBeDefined());
  while (!playOf(host).now.turn.winner) {
    // A host closes no phase while its last results have reached nobody, and asking in a tight loop would starve its sockets.
    await until(() => expect(host.session.view().hosting.hold).toBeNull());
    await host.session.asHost((it) => it.endPhase(playOf(host).now.index));
  }
  await until(async () => expect((await audit(playOf(ann).evidence(), GAMES)).status).toBe('verified'));

  const { winner } = playOf(ann).now.turn;
  await host.session.asHost((it) => it.again(0, true));
  await until(() => expect(host.ledger.record.firstRound).toBe(1));
  await until(() => expect(host.store.room.summary).toMatchObject({ game: 'forest', hostName: 'Host', stage: 'play' }));
  await host.close();

  const back = await open(roomToJoin(host.invitation()), host.platform);
  expect(back.session.view()).toMatchObject({ isHost: true, round: 1, stage: { kind: 'play' } });
  const [first] = await earlierGames(back);
  expect((await first.open()).play.now.turn.winner).toBe(winner);
});

test('the largest deck goes through a relay to a dealer, and comes back dealt', async () => {
  const { host, open } = await roomInNode();
  const dealer = await open(roomToJoin(host.invitation()));
  await dealer.session.asPlayer((player) => player.offerToDeal('Dealer', 'command'));
  await until(() => expect(host.session.view().dealerOffers).toHaveLength(1));
  await host.session.asHost((it) => it.letDeal(host.session.view().dealerOffers[0].key));
  const terms = { ...defaultTerms(GAMES.find(({ id }) => id === 'mafia')), setup: { deck: largestDeck() } };
  await host.session.asHost((it) => it.configure(() => terms));
  await host.session.asHost((it) => it.lodge([...'ABCD'], true));
  await host.session.asHost((it) => it.start());
  await until(() => expect(playOf(host)?.setup).toEqual(terms.setup));
});

test('a removal moves the room to a new secret, which members save, and a member can leave', async () => {
  const { host, guests } = await roomInNode('Ann', 'Pest');
  const [ann, pest] = guests;
  const before = host.invitation().secret;
  const { key } = pest.session.view().members.find(({ isMe }) => isMe);
  await host.session.asHost((it) => it.remove(key));
  await until(() => expect(pest.session.status().standing).toBe('removed'));
  await until(() => expect(ann.store.room.invitation.secret).toEqual(host.invitation().secret));
  expect(ann.store.room.formerSecrets).toEqual([before]);

  expect(await leaveAndClose(ann)).toBe(true);
  await until(() => expect(host.session.view().members.map(({ name }) => name)).toEqual(['Host']));
});

test('a Classic host that is reopened with its clock a week ahead goes by the site’s', async () => {
  const { host, open } = await roomInNode();
  const terms = { ...defaultTerms(cabin), pace: { kind: 'classic', zone: 'UTC' } };
  await host.session.asHost((it) => it.configure(() => terms));
  await host.session.asHost((it) => it.lodge([...'ABCDEFG'], true));
  await host.session.asHost((it) => it.start());
  await until(() => expect(playOf(host)).toBeDefined());
  const { deadline } = playOf(host).now.timer;
  await host.close();

  const { now } = Date;
  const jumped = vi.spyOn(Date, 'now').mockImplementation(() => now() + 7 * 86_400_000);
  onTestFinished(() => jumped.mockRestore());
  const back = await open(roomToJoin(host.invitation()), host.platform);
  // Time is added to what is left, so a host that believed its clock would count the hour from next week.
  await back.session.asHost((it) => it.extend(0, 3_600_000));
  expect(playOf(back).now).toMatchObject({ index: 0, timer: { deadline: deadline + 3_600_000 } });
});
