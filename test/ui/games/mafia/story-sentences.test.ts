// What the story says of the main interactions, word for word.
import { expect, test } from 'vitest';
import { mafia } from '../../../../src/engine/mafia';
import { SHIPPED_CARDS } from '../../../../src/engine/mafia/cards';
import { openingState } from '../../../../src/engine/mafia/state';
import { tell } from '../../../../src/ui/games/mafia/story';
import { diceOf } from '../../../engine/dice';
import { able, card } from '../../../engine/mafia/table';
import { inLanguage, linesOf, plain } from '../../../support/story-replays';

const CROWD = { Tom: 'citizen', Uma: 'citizen', Val: 'citizen', Wes: 'citizen' };

/** A game from its seats, and from each phase's moves, such as "Ann kill Bob, Cy swap Ann Bob" or "Ann vote Bob". */
function replayOf(seats, phases: string[], houseRules = {}) {
  const names = Object.keys(seats);
  const cards = Object.values(seats).map((role) => SHIPPED_CARDS.find(({ id }) => id === role) ?? role);
  const dealt = openingState(cards, { firstNight: 'full', ...houseRules });
  const steps = [];
  for (const moves of phases) {
    const queue = (moves ? moves.split(', ') : []).map((sentence) => {
      const words = sentence.split(' ');
      const [seat, , on, to] = words.map((word) => names.indexOf(word));
      return { seat, move: words[1] === 'vote' ? { vote: on } : { do: words[1], on, to } };
    });
    const before = steps.at(-1)?.after ?? dealt;
    const { state: after, events } = mafia.resolve(before, queue, diceOf(0));
    steps.push({ before, queue, events, after });
  }
  const deck = { roles: {}, cards: cards.filter(({ name }) => name) };
  return { game: mafia, setup: { deck }, names, dealt, steps };
}

/** Each of `wanted` is an English and a Russian line of the last chapter. */
async function expectLines(replay, ...wanted: [string, string][]) {
  for (const [at, code] of ['en', 'ru'].entries()) {
    const { chapters } = await inLanguage(code, () => tell(replay));
    const lines = linesOf(chapters.at(-1)).map(({ text }) => plain(text).replaceAll('\u00a0', ' '));
    for (const pair of wanted) expect(lines).toContain(pair[at]);
  }
}

const night = (seats, moves: string) => replayOf({ Mo: 'mafioso', ...seats, ...CROWD }, [moves]);

test('an invented ability is told by its name and its effects', () => {
  const witch = able({ name: 'Hex', effects: ['learn-team', 'block'] }, { name: 'Witch' });
  return expectLines(
    night({ Ann: witch }, 'Mo kill Tom, Ann use Mo'),
    [
      'Ann (Witch) uses “Hex” on Mo, to stop any move and to learn their side. The answer: one of the Mafia.',
      'Ann (Witch) пускает в ход «Hex». Цель — Mo, замысел — сорвать ночной ход и узнать сторону. Ответ: играет за мафию.',
    ],
    [
      'Ann (Witch) holds up Mo (Mafioso), and the attack on Tom never comes.',
      'Ann (Witch) срывает покушение: Mo (Мафиози) не доходит до дома, где спит Tom.',
    ],
  );
});

test('one of the Mafia goes, and a tail on the other finds nothing', () =>
  expectLines(
    night({ Don: 'don', Ann: 'tracker' }, 'Mo kill Tom, Don kill Tom, Ann track Don'),
    [
      'Mo (Mafioso) and Don (Don) shake hands over a back table. This is the Mafia.',
      'Mo (Мафиози) и Don (Дон) жмут друг другу руки за дальним столиком. Это мафия.',
    ],
    [
      'Don (Don) marks Tom for death. But Mo does the job, so there is no need to go out.',
      'Don (Дон) выносит приговор. Жертва — Tom. Но на дело идёт Mo, так что можно остаться дома.',
    ],
    [
      'Ann (Tracker) tails Don through the wet streets. The trail leads nowhere, but only because Don leaves the killing to Mo (Mafioso).',
      'Ann (Следопыт) ждёт в подворотне, чтобы узнать, куда пойдёт Don. След никуда не ведёт, но лишь потому, что убивать идёт Mo (Мафиози), а не Don.',
    ],
  ));

test('a swap moves an attack', () =>
  expectLines(
    night({ Ann: 'driver' }, 'Mo kill Tom, Ann swap Tom Uma'),
    [
      'Mo (Mafioso) marks Tom for death. But Ann (Driver) switches Tom and Uma. So it lands on Uma instead.',
      'Mo (Мафиози) выносит приговор. Жертва — Tom. Тут вмешивается Ann (Таксист): Tom и Uma меняются местами. Теперь цель — Uma.',
    ],
    [
      'Uma (Citizen) doesn’t live to see the morning. It is the work of Mo (Mafioso). The attack is aimed at Tom, and goes astray because of Ann (Driver).',
      'Uma (Мирный житель) не доживает до утра. Убийца — Mo (Мафиози). По замыслу жертва — Tom, но удар уходит в сторону. Причина — Ann (Таксист).',
    ],
  ));

test('a save, a guard and an outlived attack each say thanks to whom', async () => {
  await expectLines(night({ Ann: 'doctor' }, 'Mo kill Tom, Ann protect Tom'), [
    'Tom (Citizen) is attacked by Mo (Mafioso), and lives. That is thanks to Ann (Doctor).',
    'Tom (Мирный житель) остаётся в живых, хотя ночью нападает Mo (Мафиози). Выручает Ann (Доктор).',
  ]);
  await expectLines(night({ Ann: 'bodyguard' }, 'Mo kill Tom, Ann guard Tom'), [
    'Ann (Bodyguard) doesn’t live to see the morning. It is the work of Mo (Mafioso). Ann steps in front of a blow meant for Tom.',
    'Ann (Телохранитель) не доживает до утра. Убийца — Mo (Мафиози). Ann принимает удар на себя: под прицелом — Tom.',
  ]);
  await expectLines(night({ Ann: card({ name: 'Cat', survives: 2 }) }, 'Mo kill Ann'), [
    'Ann (Cat) is attacked by Mo (Mafioso), and lives. This card is hard to kill, and can take one more attack.',
    'Ann (Cat) остаётся в живых, хотя ночью нападает Mo (Мафиози). Эту роль так просто не убить: она выдержит ещё 1 нападение.',
  ]);
});

test('a finding says why it misled', async () => {
  const [en, ru] = [
    'Ann (Detective) asks around about whose side Bob is on.',
    'Ann (Комиссар) наводит справки: на чьей стороне Bob?',
  ];
  await expectLines(night({ Ann: 'detective', Bob: 'don' }, 'Ann inspect Bob'), [
    `${en} The answer: an honest citizen. It is a lie: Bob (Don) only looks that way, and is one of the Mafia.`,
    `${ru} Ответ: играет за город. Но внешность обманчива: Bob (Дон) играет за мафию.`,
  ]);
  await expectLines(night({ Ann: 'detective', Bob: 'citizen', Cy: 'framer' }, 'Ann inspect Bob, Cy frame Bob'), [
    `${en} The answer: one of the Mafia. It is a lie, planted by Cy (Framer): Bob is an honest citizen.`,
    `${ru} Ответ: играет за мафию. Это ложь: бумаги подделывает Cy (Клеветник), а Bob играет за город.`,
  ]);
  await expectLines(night({ Ann: 'detective', Bob: 'puppeteer' }, 'Ann inspect Bob, Bob redirect Ann Tom'), [
    `${en} But Bob (Puppeteer) pulls the strings. So it lands on Tom instead. The answer: an honest citizen. Ann still thinks that this is about Bob.`,
    `${ru} Тут за ниточки дёргает Bob (Кукловод). Теперь цель — Tom. Ответ: играет за город. Ann о подмене не знает и думает, что цель — Bob.`,
  ]);
});

test('a ballot’s weight is told when it decides the day, and only then', async () => {
  const seats = { Mo: 'mafioso', Ann: 'mayor', ...CROWD };
  const decided = replayOf(seats, ['', 'Ann vote Tom, Mo vote Uma']);
  await expectLines(
    decided,
    ['2 votes against Tom: Ann (×2).', 'Tom получает 2 голоса: Ann (×2).'],
    [
      'Not every hand counts the same, and today it matters: Ann holds 2 votes. On a plain show of hands, Tom and Uma would be tied. As it is, Tom has the most votes.',
      'Голоса не равны, и сегодня это решает дело: Ann отдаёт сразу 2 голоса. Если просто считать руки, Tom и Uma идут вровень. А с учётом веса впереди Tom.',
    ],
    [
      'Tom is exiled by 2 votes out of 3. Role: Citizen. The town has the wrong one.',
      'Tom отправляется в изгнание: 2 голоса из 3. Роль: Мирный житель. Город ошибается.',
    ],
  );
  expect(tell(decided).chart.moments[2].seats.map(({ level }) => level)).toEqual([0, 0, 2, 1, 0, 0]);
  const { chapters } = tell(replayOf(seats, ['', 'Ann vote Tom, Mo vote Tom']));
  expect(linesOf(chapters[1]).flatMap(({ turn }) => turn ?? [])).toEqual(['bad']);
});

test('an exile by lot is still told so after last words, and its vote is the climax', async () => {
  const rules = { tie: 'lot', lastWords: true };
  const replay = replayOf({ Mo: 'mafioso', ...CROWD }, ['', 'Tom vote Uma, Uma vote Tom', ''], rules);
  const who = replay.names[replay.steps[1].after.phase.speaker];
  await expectLines({ ...replay, steps: replay.steps.slice(0, 2) }, [
    `A tie between Tom and Uma. They draw lots, and ${who} gets the short straw.`,
    `Tom и Uma набирают поровну и тянут жребий. Короткую спичку вытягивает ${who}.`,
  ]);
  await expectLines(replay, [
    `${who} is exiled by lot, after a tied vote. Role: Citizen. The town has the wrong one.`,
    `${who} отправляется в изгнание по жребию: голоса делятся поровну. Роль: Мирный житель. Город ошибается.`,
  ]);
  expect(tell(replay).climax).toBe(2);
});

test('the ending says why the game is over, and names a lone winner and a survivor', async () => {
  const hermit = card({ name: 'Hermit', team: 'alone', goal: 'survive' });
  await expectLines(
    replayOf({ Mo: 'mafioso', Ann: 'jester', Bob: hermit, ...CROWD }, ['', 'Tom vote Ann']),
    [
      'Ann (Jester) leaves town laughing: being exiled was the whole plan. The game goes to Ann.',
      'Ann (Шут) уходит из города с хохотом: в изгнании и состоит весь план. Побеждает Ann.',
    ],
    [
      'Bob (Hermit) only had to stay alive, and wins too.',
      'Bob (Hermit) доживает до конца и тоже побеждает: большего эта роль не требует.',
    ],
  );
  await expectLines(replayOf({ Mo: 'maniac', Ann: 'citizen', Bob: 'citizen' }, ['Mo stab Ann']), [
    'Nobody is left who could stop Mo (Maniac). The game goes to Mo.',
    'Mo (Маньяк) остаётся без соперников: помешать больше некому. Побеждает Mo.',
  ]);
});
