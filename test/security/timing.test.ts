// What the times of a seat's declarations and its ready marks give away, to a player who has studied many tables.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Cover } from '../../src/room/player/cover';
import { Declarer } from '../../src/room/player/declarer';
import { Mimic } from '../../src/room/player/mimic';
import { Bots } from '../../src/room/lodgers/bots';
import { withSeededCrypto } from '../support/chaos-crypto';
import { repeats } from '../support/sample';
import { accuracy, featuresOf } from './observer';
import { CLONES, PEOPLE, TimedTable } from './timed-table';

const CLASSIC = { kind: 'classic', zone: 'UTC' };
const DAYS = 5;
/** In per cent. A sample is too small to hold to the target, and catches only a cover that is broken. */
const [TABLES, MOST_RIGHT] = [repeats(40, 5), repeats(55, 70)];

afterEach(() => vi.restoreAllMocks());

/** Each table's nights and days after the first, in which nobody can have a clone yet. */
async function watch(tables, pace) {
  const phases = [];
  for (let table = 0; table < tables; table++) {
    await withSeededCrypto(`timing ${table}`, async () => {
      const timed = await new TimedTable(table, pace).deal();
      for (let index = 0; index < 2 * (DAYS + 1); index++) {
        const seen = await (pace && index < 2 ? timed.skip() : timed.play());
        if (index >= 2) phases.push({ ...seen, table });
      }
    });
  }
  return phases;
}

/** How often the observer is right, for each question. */
function accuracies(phases, clones = Object.keys(CLONES)) {
  const of = (isCase, isSo) =>
    accuracy(
      phases.flatMap(({ table, seats, truths, length, kind }) =>
        truths
          .filter((truth) => isCase({ ...truth, kind }))
          .map((truth) => ({
            table,
            label: isSo(truth) ? 1 : -1,
            features: [...featuresOf(seats, truth.seat, length), Number(kind === 'day')],
          })),
      ),
    );
  const hasActed = (truth) => truth.hasActed;
  const isAmong = (clone) => (truth) =>
    truth.seat === clone || (!truth.isClone && truth.seat < PEOPLE === clone < PEOPLE);
  return {
    'whether a person acted': of(({ seat, isClone }) => seat < PEOPLE && !isClone, hasActed),
    // By day every bot acts.
    'whether a bot acted': of(({ seat, isClone, kind }) => seat >= PEOPLE && !isClone && kind === 'night', hasActed),
    ...Object.fromEntries(clones.map((name) => [name, of(isAmong(CLONES[name][0]), ({ isClone }) => isClone)])),
  };
}

function turnOffCover() {
  vi.spyOn(Cover.prototype, 'isDue').mockReturnValue(false);
  vi.spyOn(Declarer.prototype, 'feint').mockResolvedValue(false);
  vi.spyOn(Mimic.prototype, 'isBallotDue').mockReturnValue(true);
  vi.spyOn(Mimic.prototype, 'isReadyDue').mockImplementation((mayYetVote) => !mayYetVote);
  const { think } = Bots.prototype;
  vi.spyOn(Bots.prototype, 'think').mockImplementation(async function (musing) {
    if (musing.bot === this.owner) musing.contentWith = this.stampOf(this.round.phases.at(-1));
    else await think.call(this, musing);
  });
}

describe.each([
  ['Live', undefined, undefined],
  // Phones that look in one at a time show which seats they speak for: see "What we don't promise".
  ['Classic', CLASSIC, ['a bot’s clone of a bot']],
])('at the %s pace', (name, pace, clones) => {
  test(
    `an observer of ${TABLES} tables is right at most ${MOST_RIGHT}% of the time`,
    { timeout: 900_000 },
    async () => {
      const right = accuracies(await watch(TABLES, pace), clones);
      console.info(name, right);
      expect(Object.entries(right).filter(([, share]) => !(share <= MOST_RIGHT))).toEqual([]);
    },
  );

  test('with the cover off, the same observer is right at least 90% of the time', async () => {
    turnOffCover();
    const right = accuracies(await watch(5, pace), clones);
    console.info(name, 'with no cover', right);
    expect(Object.entries(right).filter(([, share]) => !(share >= 90))).toEqual([]);
  });
});
