import * as app from '../support/app';
import { expect, test } from '../support/browser';
import { expectVerified } from '../support/browser-ending';
import { relayMode } from '../support/relay-modes';
import { repeats } from '../support/sample';

const CROWD = ['Ann', 'Boris', 'Chloe', 'Dima', 'Emma', 'Fedor', 'Greta', 'Hugo', 'Inga', 'Jules', 'Kira', 'Lev'];
const NAMES = CROWD.slice(0, repeats(12, 5));
/** The first three are the ones that a room starts with. */
const FAULTS = ['pow', 'rate-limit-ban', 'withholds', 'loses-first-req'];

test(`${NAMES.length} players link up and finish a game, with four faulty relays before a good one @long`, async ({
  site,
  newSite,
  newPlayer,
}) => {
  const modes = FAULTS.map((name) => relayMode(name));
  const faulty = await Promise.all(modes.map((mode) => newSite({ relayMode: mode })));
  site.network.relays = [...faulty, site].map(({ relay }) => relay.url);

  const { people, host } = await app.gather(newPlayer, site.url, NAMES);
  await app.lengthenTimers(host.page);
  await Promise.all(people.map(({ page }) => app.linkedTo(page, NAMES.length - 1)));
  const withRole = await app.deal(people);

  // One ballot is enough to exile, and it is a guest's.
  const voter = withRole('Hare').find((hare) => hare !== host);
  for (const [day, predator] of [...withRole('Wolf'), ...withRole('Fox')].entries()) {
    await app.endPhase(host.page);
    await app.everyoneSees(people, `Day ${day + 1}`);
    await app.pick(voter.page, predator.name);
    await app.endPhase(host.page);
  }

  await app.everyoneSees(people, 'The end');
  for (const { page } of people) await expect(page.getByRole('main')).toContainText('The herbivores win');
  await expectVerified(...people.map(({ page }) => page));
  expect(
    FAULTS.filter((_, i) => modes[i].interventions === 0),
    'faults that were never met',
  ).toEqual([]);
});
