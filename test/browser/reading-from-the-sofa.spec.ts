import { button } from '../support/app';
import { expect, test } from '../support/browser';
import { expectToFit, roomInNode, widestNames } from '../support/browser-table';

const [HD, UHD, TABLET] = [
  [1280, 720],
  [3840, 2160],
  [1024, 768],
];
const NAMES = widestNames(32);
const LONG_POST = 'I heard someone digging all night long. '.repeat(90);

/** A card of the table's own for each seat of the largest, with the widest names. */
const CARDS = NAMES.slice(0, 20).map((name, i) => ({
  id: `own-${i}`,
  name: name.padStart(32, 'Ш'),
  portrait: 'stranger',
  team: i < 4 ? 'mafia' : 'town',
}));

/** Each is over after a few phases in which nothing more is done. */
const SHORT_GAMES = {
  forest: { revealRoles: true },
  cabin: { days: 1, revealRoles: true, partsNeeded: 16 },
  mafia: { deck: { cards: CARDS, roles: Object.fromEntries(CARDS.map(({ id }) => [id, 1])) } },
};

test('the table screen shows everyone whole, with no scrolling, at the smallest and the largest tables', async ({
  site,
  newPlayer,
}) => {
  const room = await roomInNode(site.url, NAMES[0]);
  // The layout is the same, and there are a sixteenth of the pixels to paint.
  const { page } = await newPlayer({ reducedMotion: 'reduce', deviceScaleFactor: 0.25 });
  await page.goto(room.tableLink);

  /** The rows of the standings that are shown, and those that they say there are besides. */
  async function accountedFor() {
    const [more = '0'] = await page.locator('.standings .more:visible').allInnerTexts();
    return (await page.getByRole('rowheader').count()) + Number(more.replace(/\D/g, ''));
  }

  async function play(game: keyof typeof SHORT_GAMES, seats: number) {
    const what = `${game} for ${seats}`;
    await room.choose(game, SHORT_GAMES[game]);
    await room.start();
    // The Cabin's morning then decides whom to lock up.
    if (game === 'cabin') await room.asSeat(0, (player) => player.declare(0, 0, { vote: 'lock' }));
    await room.endPhase();
    await room.vote((choices, seat) => choices.at(seat % 3 === 0 ? 0 : -1));
    await room.asSeat(1, (player) => player.say(1, LONG_POST));
    const votes = room.now().ballots.toSorted((a, b) => a.seat - b.seat);
    expect(votes).toHaveLength(seats);
    await expect(page.locator('[data-ballot]')).toHaveText(votes.map(({ vote }) => NAMES[vote]));
    await expect(page.locator('[data-name]')).toHaveText(NAMES.slice(0, seats));
    await expect(page.getByRole('log')).toContainText('digging');
    await expectToFit(page, `the vote in ${what}`, [UHD, TABLET, HD]);

    while (!room.now().turn.winner) await room.endPhase();
    await expect(button(page, /^(Verified|Проверено)/)).toBeVisible();
    await expect(page.getByRole('table')).toBeVisible();
    await expect(page.locator('[data-name]')).toHaveCount(seats);
    await expectToFit(page, `the ending of ${what}`, [UHD, HD]);
    await expect.poll(accountedFor, { message: `the standings of ${what}` }).toBe(seats);
  }

  try {
    await room.add(NAMES.slice(1, 5));
    await play('forest', 5);
    await room.add(NAMES.slice(5, 8));
    await play('cabin', 8);
    await room.add(NAMES.slice(8, 20));
    await play('forest', 20);

    await button(page, 'Screen and sound').click();
    await button(page, /Русский/).click();
    await page.keyboard.press('Escape');
    await play('cabin', 20);
    await play('mafia', 20);

    await room.choose('cabin', { ...SHORT_GAMES.cabin, name: 'Ш'.repeat(60) });
    await room.add(NAMES.slice(20));
    await expect(page.getByRole('region', { name: 'Игроки' }).getByRole('listitem')).toHaveCount(32);
    await expectToFit(page, 'a full lobby', [UHD, HD]);
  } finally {
    await room.close();
  }
});
