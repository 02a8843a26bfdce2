import { expect, onTestFinished, test } from 'vitest';
import { letItHost, roomAt, scratchFolder, siteOnLoopback, startDealer, until } from '../../../support/dealer-command';
import { openPushService, SERVICES } from '../../../support/push-service';

const HALF_AN_HOUR_ON = 'data:text/javascript,const { now } = Date; Date.now = () => now() + 1_800_000;';

test('the command sends both reminders, each once though it is killed, and none to another address', async () => {
  const service = await openPushService();
  onTestFinished(() => service.close());
  const { host, guests, link } = await roomAt(await siteOnLoopback(), ['Ann', 'Bob']);
  const folder = scratchFolder();
  const first = startDealer([link(), '--data', folder], { node: service.preload });
  const pace = { kind: 'live', seconds: { night: 3600, day: 3600 } };
  // Only under rules 1 is the first night long enough for a last call.
  await host.session.asHost((it) => it.configure((terms) => ({ ...terms, rules: 1, pace })));
  await letItHost(host);
  await first.printed('Hosting the room.');

  const ann = service.newBrowser({ start: SERVICES.safari, language: 'ru' });
  const bob = service.newBrowser({ endpoint: `https://127.0.0.1:${service.port}/elsewhere` });
  await guests[0].session.asPlayer((player) => player.subscribe(ann.subscription));
  await guests[1].session.asPlayer((player) => player.subscribe(bob.subscription));
  await host.session.asHost((it) => it.lodge(['Cy', 'Di'], true));
  await host.session.asHost((it) => it.start());
  await first.printed('Sent 1 reminder.');
  await first.printed('A subscription of "Bob" is dropped: its address is not at a known push service.');
  await first.stop('SIGKILL');

  await Promise.all([host, ...guests].map((client) => client.close()));
  const second = startDealer(['--data', folder], { node: [...service.preload, '--import', HALF_AN_HOUR_ON] });
  await until(() => ann.received.length >= 2);
  expect(await second.stop()).toBe(0);

  expect(ann.received.map(({ text }) => JSON.parse(text))).toMatchObject([
    { title: 'Nightwood · Ночь 1', body: 'Началась новая фаза. Срок — {time}.' },
    { title: 'Nightwood · Ночь 1', body: expect.stringMatching(/^Ещё \d\d минут/) },
  ]);
  expect(service.connections).toBe(2);
  expect(first.output() + second.output()).not.toMatch(/apple|elsewhere/);
});
