// A player who notes when each seat's declarations arrive and what their receipts show, and learns from past tables.

const NEVER = 1e9;
const within = (times, from, to) => times.filter((time) => time >= from && time < to).length;
const gapsIn = (times) => times.slice(1).map((time, i) => time - times[i]);
const nearest = (time, times) => Math.min(NEVER, ...times.map((other) => Math.abs(other - time)));

/** `seats` has for each seat the seconds at which its blanks (actions and decoys), ballots and ready marks arrived. */
export function featuresOf(seats, seat, length) {
  const { blanks, ballots, readies } = seats[seat];
  const others = seats.filter((_, other) => other !== seat);
  const [ballot = NEVER, ready = NEVER] = [ballots[0], readies[0]];
  const gaps = gapsIn([0, ...blanks]);
  const beforeReady = blanks.filter((time) => time <= ready);
  const edges = [0, 5, 10, 20, 30, 45, 60, 90, 120, 180, 240, length / 4, length / 2, NEVER].sort((a, b) => a - b);
  const [othersBallots, othersReadies] = ['ballots', 'readies'].map((kind) => others.flatMap((other) => other[kind]));
  const inStepWith = (other) => blanks.filter((time) => nearest(time, other.blanks) < 60).length / blanks.length || 0;
  return [
    ...[blanks.length, blanks[0] ?? NEVER, blanks.at(-1) ?? 0, blanks.at(-2) ?? 0],
    ...[Math.min(NEVER, ...gaps), Math.max(0, ...gaps), gaps.at(-1) ?? 0, gaps.filter((gap) => gap > 300).length],
    ...edges.slice(1).flatMap((edge, i) => [within(blanks, edges[i], edge), within(blanks, edges[i], NEVER)]),
    ...[ballots.length, ballot, ready, ready - ballot, within(blanks, ready + 1, NEVER)],
    ...[1, 2, 3].map((back) => ready - (beforeReady.at(-back) ?? -NEVER)),
    ...[1, 7, 15].map((seconds) => within(blanks, ready - seconds, ready + 1)),
    ...[1, 10, 25, 60].map((seconds) => within(blanks, ballot, ballot + seconds)),
    ...[nearest(ballot, othersBallots), nearest(ready, othersReadies)],
    ...[within(othersBallots, 0, ballot), within(othersReadies, 0, ready), within(othersReadies, ready - 7, ready)],
    ...[within(othersBallots, ballot - 15, ballot), Math.max(...others.map(inStepWith))],
  ];
}

/** The one threshold on one feature that best tells the weighted cases apart. */
function bestStump(cases, orders, weights) {
  const total = cases.reduce((sum, { label }, i) => sum + label * weights[i], 0);
  let best = { edge: 0, feature: 0, threshold: 0 };
  for (const [feature, order] of orders.entries()) {
    let below = 0;
    for (const [place, i] of order.entries()) {
      below += cases[i].label * weights[i];
      const threshold = cases[i].features[feature];
      const edge = total - 2 * below;
      const isLastOfValue = threshold !== cases[order[place + 1]]?.features[feature];
      if (isLastOfValue && Math.abs(edge) > Math.abs(best.edge)) best = { edge, feature, threshold };
    }
  }
  return best;
}

/**
 * Weights that sum to 1, under which both labels (1 and -1) are as likely within every `group`. A group is what the table
 * knows with no clock, such as that a seat is a bot's, so that such knowledge alone is right half of the time.
 */
function balance(cases) {
  const sizes = new Map();
  const sizeOf = (group, label) => sizes.get(`${group} ${label}`) ?? 0;
  for (const { group, label } of cases) sizes.set(`${group} ${label}`, sizeOf(group, label) + 1);
  return cases.map(({ group, label }) => (1 + sizeOf(group, -label) / sizeOf(group, label)) / 2 / cases.length);
}

/** AdaBoost over such thresholds. */
function learn(cases, rounds = 30) {
  const orders = cases[0].features.map((_, feature) =>
    [...cases.keys()].sort((a, b) => cases[a].features[feature] - cases[b].features[feature]),
  );
  let weights = balance(cases);
  const stumps = [];
  for (let round = 0; round < rounds; round++) {
    const { edge, feature, threshold } = bestStump(cases, orders, weights);
    const say = Math.atanh(edge * 0.999);
    const stump = (features) => (features[feature] > threshold ? say : -say);
    stumps.push(stump);
    const raised = weights.map((weight, i) => weight * Math.exp(-cases[i].label * stump(cases[i].features)));
    const sum = raised.reduce((a, b) => a + b);
    weights = raised.map((weight) => weight / sum);
  }
  return (features) => Math.sign(stumps.reduce((sum, stump) => sum + stump(features), 0));
}

/** How often it is right on balanced cases, in per cent. Each case is judged by what other tables taught it. */
export function accuracy(cases, folds) {
  const guessers = [...Array(folds).keys()].map((fold) => learn(cases.filter(({ table }) => table % folds !== fold)));
  const isRight = cases.map(({ table, features, label }) => guessers[table % folds](features) === label);
  return Math.round(1000 * balance(cases).reduce((sum, weight, i) => sum + (isRight[i] ? weight : 0), 0)) / 10;
}
