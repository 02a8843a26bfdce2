// What the times of a seat's declarations and its ready marks give away, to a player who has studied many tables.
import { afterEach, expect, test, vi } from 'vitest';
import { DecoySchedule } from '../../src/room/player/decoy-schedule';
import { Declarer } from '../../src/room/player/declarer';
import { CloneTiming } from '../../src/room/player/clone-timing';
import { Bots } from '../../src/room/local/bots';
import { withSeededCrypto } from '../support/chaos-crypto';
import { accuracy, featuresOf } from './observer';
import { PEOPLE, TimedTable } from './timed-table';

const isPerson = ({ seat }) => seat < PEOPLE;
/** Which seats each question is asked of, and its true answer. */
export const QUESTIONS = {
  // By day every bot acts, and everyone knows it.
  'who acted': [(one) => !one.isClone && (isPerson(one) || one.kind === 'night'), ({ hasActed }) => hasActed],
  'which person is a clone': [isPerson, ({ isClone }) => isClone],
  'which bot is a clone': [(one) => !isPerson(one), ({ isClone }) => isClone],
};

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
  vi.spyOn(DecoySchedule.prototype, 'isDue').mockReturnValue(false);
  vi.spyOn(Declarer.prototype, 'sendDecoy').mockResolvedValue(false);
  vi.spyOn(CloneTiming.prototype, 'isBallotDue').mockReturnValue(true);
  vi.spyOn(CloneTiming.prototype, 'isReadyDue').mockImplementation((mayYetVote) => !mayYetVote);
  const { think } = Bots.prototype;
  vi.spyOn(Bots.prototype, 'think').mockImplementation(async function (state) {
    if (state.bot === this.owner) state.idleAt = this.fingerprintOf(this.round.phases.at(-1));
    else await think.call(this, state);
  });
}

/** `mostRight` is in per cent. Each pace has a test file of its own, so that the two run side by side. */
export function testTiming({ tables, mostRight, ...setting }) {
  afterEach(() => vi.restoreAllMocks());

  async function scores(count, label) {
    const phases = await watch(count, setting);
    const all = Object.fromEntries(Object.keys(QUESTIONS).map((question) => [question, accuracyOn(phases, question)]));
    console.info(`${setting.name}, ${label}, ${count} tables, % right:`, all);
    return setting.asked.map((question) => all[question]);
  }

  test(`an observer of ${tables} tables is right at most ${mostRight}% of the time`, { timeout: 900_000 }, async () => {
    expect(Math.max(...(await scores(tables, 'covered')))).toBeLessThanOrEqual(mostRight);
  });

  test('with the cover off, the same observer is right at least 80% of the time', async () => {
    turnOffCover();
    expect(Math.min(...(await scores(3, 'cover off')))).toBeGreaterThanOrEqual(80);
  });
}
