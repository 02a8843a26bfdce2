// What the times of a seat's declarations and its ready marks give away, to a player who has studied many tables.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Cover } from '../../src/room/player/cover';
import { Declarer } from '../../src/room/player/declarer';
import { Mimic } from '../../src/room/player/mimic';
import { Bots } from '../../src/room/lodgers/bots';
import { withSeededCrypto } from '../support/chaos-crypto';
import { repeats } from '../support/sample';
import { accuracy, featuresOf } from './observer';
import { PEOPLE, TimedTable } from './timed-table';

/** In per cent. A sample is too small to hold to the target, and catches only a cover that is broken. */
const [TABLES, MOST_RIGHT] = [repeats(20, 3), repeats(55, 70)];

const isPerson = ({ seat }) => seat < PEOPLE;
/** Which seats each question is asked of, and its true answer. */
const QUESTIONS = {
  // By day every bot acts, and everyone knows it.
  'who acted': [(one) => !one.isClone && (isPerson(one) || one.kind === 'night'), ({ hasActed }) => hasActed],
  'which person is a clone': [isPerson, ({ isClone }) => isClone],
  'which bot is a clone': [(one) => !isPerson(one), ({ isClone }) => isClone],
};

afterEach(() => vi.restoreAllMocks());

/** Each table's phases after the first night and day, in which nobody can have a clone yet. */
async function watch(tables, { pace, days }) {
  const phases = [];
  for (let table = 0; table < tables; table++) {
    await withSeededCrypto(`timing ${table}`, async () => {
      const timed = await new TimedTable(table, pace).deal();
      for (let index = 0; index < 2; index++) await (pace ? timed.skip() : timed.play());
      for (let index = 0; index < 2 * days; index++) phases.push({ ...(await timed.play()), table });
    });
  }
  return phases;
}

function accuracyOn(phases, question) {
  const [isCase, isSo] = QUESTIONS[question];
  const cases = phases.flatMap(({ table, seats, truths, length, kind }) =>
    truths
      .filter((truth) => isCase({ ...truth, kind }))
      .map((truth) => ({
        table,
        group: `${kind}, ${isPerson(truth) ? 'person' : 'bot'}`,
        label: isSo(truth) ? 1 : -1,
        features: [...featuresOf(seats, truth.seat, length), Number(kind === 'day'), Number(isPerson(truth))],
      })),
  );
  return accuracy(cases, 3);
}

function turnOffCover() {
  vi.spyOn(Cover.prototype, 'isDue').mockReturnValue(false);
  vi.spyOn(Declarer.prototype, 'sendDecoy').mockResolvedValue(false);
  vi.spyOn(Mimic.prototype, 'isBallotDue').mockReturnValue(true);
  vi.spyOn(Mimic.prototype, 'isReadyDue').mockImplementation((mayYetVote) => !mayYetVote);
  const { think } = Bots.prototype;
  vi.spyOn(Bots.prototype, 'think').mockImplementation(async function (musing) {
    if (musing.bot === this.owner) musing.contentWith = this.stampOf(this.round.phases.at(-1));
    else await think.call(this, musing);
  });
}

test('knowing only that bots act less often than people is right half of the time', () => {
  const cases = Array.from({ length: 120 }, (_, i) => {
    const [isBot, turn] = [i % 2, Math.floor(i / 2) % 4];
    return { table: i % 3, group: isBot, label: turn < (isBot ? 1 : 3) ? 1 : -1, features: [isBot] };
  });
  expect(accuracy(cases, 3)).toBe(50);
});

describe.each([
  { name: 'Live', days: 5, asked: Object.keys(QUESTIONS) },
  // Phones that look in one at a time show which seats they speak for. docs/security.md gives the figure that is printed.
  { name: 'Classic', pace: { kind: 'classic', zone: 'UTC' }, days: 3, asked: ['who acted'] },
])('at the $name pace', (setting) => {
  async function scores(tables, label) {
    const phases = await watch(tables, setting);
    const all = Object.fromEntries(Object.keys(QUESTIONS).map((question) => [question, accuracyOn(phases, question)]));
    console.info(`${setting.name}, ${label}, ${tables} tables, % right:`, all);
    return setting.asked.map((question) => all[question]);
  }

  test(
    `an observer of ${TABLES} tables is right at most ${MOST_RIGHT}% of the time`,
    { timeout: 900_000 },
    async () => {
      expect(Math.max(...(await scores(TABLES, 'covered')))).toBeLessThanOrEqual(MOST_RIGHT);
    },
  );

  test('with the cover off, the same observer is right at least 80% of the time', async () => {
    turnOffCover();
    expect(Math.min(...(await scores(3, 'cover off')))).toBeGreaterThanOrEqual(80);
  });
});
