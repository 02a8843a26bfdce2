import { describe, expect, test } from 'vitest';
import { ACTION_NAMES, cabin, DEATHS } from '../../../../src/engine/cabin';
import { openingState } from '../../../../src/engine/cabin/deal';
import { tell } from '../../../../src/ui/games/cabin/story';
import { diceOf } from '../../../engine/dice';
import * as told from '../../../support/story-replays';

const SETUPS = [{}, {}, { baddies: 'plain' }, { autoAction: false }];
/** The last two are among the few games in which a clone is replaced, or sent to the closet. */
const SEEDS = [...Array(48).keys(), 50, 89];
const replays = SEEDS.map((seed) =>
  told.replayOf(cabin, { ...cabin.defaultSetup, ...SETUPS[seed % 4] }, 8 + (seed % 9), seed),
);

const ACTIONS = {
  follow: [/follow/, /проследить/],
  guard: [/guard \u2068/, /посторожить комнату/],
  scavenge: [/junkyard/, /свалке/],
  install: [/fit a part/, /поставить деталь/],
  'guard-bus': [/guard the bus/, /посторожить автобус/],
  'guard-garage': [/guard the garage/, /посторожить гараж/],
  check: [/out where/, /куда ходит/],
  listen: [/hear out/, /выслушать/],
  rescue: [/out of any trap/, /выручку/],
  lure: [/lure/, /заманить/],
  snap: [/neck/, /шею/],
  rummage: [/things/, /вещах/],
  clone: [/clone/, /клонировать/],
  probe: [/planning/, /замышляет/],
  'watch-room': [/lens.*room/, /объектив комнату/],
  'watch-bus': [/lens.*bus/, /объектив автобус/],
  'watch-garage': [/lens.*garage/, /объектив гараж/],
  dreamcatcher: [/dreamcatcher/, /ловец снов/],
  sabotage: [/sabotage/, /испортить/],
  steal: [/steal/, /украсть/],
  trap: [/set a trap/, /поставить ловушку/],
  'mass-trap': [/mass trap/, /большую ловушку/],
  poison: [/poison/, /яд/],
  expel: [/expel/, /отстранить/],
  scare: [/scare/, /страшилку/],
  recall: [/recall/, /припомнить/],
  seduce: [/charm/, /флиртовать/],
  redirect: [/turn/, /стрелки/],
  borrow: [/borrow/, /взаймы/],
  fortify: [/fortify/, /укрепить/],
  joke: [/joke/, /байку/],
  overhear: [/overhear/, /подслушать/],
  photos: [/photos/, /снимки/],
  runes: [/runes/, /руны/],
  amulet: [/amulet/, /амулет/],
};
const CAUSES = {
  silence: [/chance/, /случай/],
  scare: [/shaking/, /дрожит/],
  poltergeist: [/poltergeist/, /Полтергейст/],
  redirect: [/redirects/, /переводит стрелки/],
  lure: [/forest/, /в лес/],
  snap: [/first/, /раньше/],
  expel: [/expelled/, /отстранение/],
};
const FATES = {
  snap: [/neck/, /шеей/],
  trap: [/in a trap/, /в ловушке/],
  'mass-trap': [/dies.*mass trap/, /погибает.*больш/],
  poison: [/of the poison/, /от вчерашнего яда/],
  closet: [/at the door/, /на пороге/],
  replaced: [/new clone/, /нового клона/],
  'cloner-died': [/apart as.*dies/, /как только погибает/],
};
const PLACES = {
  home: [/^Indoors/, /^Дома/],
  junkyard: [/^At the junkyard/, /^На свалке/],
  garage: [/^In the garage/, /^В гараже/],
  bus: [/^By the bus/, /^У автобуса/],
  outside: [/^Outside/, /^На улице/],
  forest: [/^In the forest/, /^В лесу/],
};

const holder = ({ characters }, role) => characters.find((one) => one.role === role).seat;
const sorted = (items) => [...items].sort();

describe.each(['en', 'ru'])('the stories of random Cabin games, in %s', async (code) => {
  const stories = await told.inLanguage(code, () => replays.map((replay) => tell(replay)));
  const chapters = replays.flatMap((replay, game) =>
    replay.steps.map((step, i) => {
      const chapter = stories[game].chapters[i];
      const secrets = told.secretsOf(step);
      const all = (type) => secrets.filter((secret) => secret.type === type);
      const doers = (action, on) =>
        all('did').flatMap((deed) => (deed.do === action && deed.on === on ? deed.who : []));
      return { ...step, chapter, all, doers, says: told.checker(chapter, code) };
    }),
  );

  test('are made of whole sentences', () => stories.forEach((story) => told.expectWholeSentences(story, code)));

  test('tell every declared action, with all its details', () => {
    const seen = new Set();
    for (const { queue, says } of chapters) {
      for (const { seat, move } of queue.filter(({ move }) => move.do)) {
        seen.add(move.do);
        const photos = move.delta ? [move.delta > 0 ? [/flattering/, /лучше/] : [/damning/, /хуже/]] : [];
        const seats = [seat, move.on, move.to, ...(move.prefer ?? [])];
        says(seats, [[/means to/, /собирается/], ACTIONS[move.do], ...photos], move.timer ? [move.timer] : []);
      }
    }
    expect(sorted(seen)).toEqual(sorted(ACTION_NAMES));
  });

  test('tell every ballot, and in the morning its weight', () => {
    for (const { before, queue, all, says } of chapters) {
      for (const choice of new Set(queue.flatMap(({ move }) => move.vote ?? []))) {
        const cast = all('tally')[0].weights.filter(({ vote }) => vote === choice);
        const [voters, weights] = [cast.map(({ by }) => by), cast.map(({ weight }) => weight)];
        const asked = before.today.question ?? choice;
        const words =
          asked === 'lock' ? [/lock|Swap/i, /в чулан|запереть|сменить/i] : [/ out|nobody/, /волю|выпустить|Никого/];
        if (typeof choice === 'string') says(voters, [words]);
        else says([choice, ...voters], [words], [weights.reduce((a, b) => a + b), ...weights]);
      }
    }
  });

  test('tell everything that changed or stopped an action, and who was behind it', () => {
    const seen = new Set();
    for (const { before, queue, all, doers, says } of chapters) {
      for (const { who, cause, on, do: action } of all('changed')) {
        seen.add(`changed by ${cause}`);
        const by =
          cause === 'scare' ? holder(before, 'psychologist') : cause === 'redirect' ? holder(before, 'athlete') : null;
        const { timer } = queue.find(({ seat, move }) => seat === who && move.do === action)?.move ?? {};
        const pair = cause === 'scare' && code === 'en' ? [who, by] : [by, who];
        says([...pair, on], [CAUSES[cause], ACTIONS[action]], timer ? [timer] : []);
      }
      for (const { who, cause } of all('stopped')) {
        seen.add(`stopped by ${cause}`);
        says([doers(cause, who)[0], who], [CAUSES[cause]]);
      }
      for (const { who } of all('dropped')) says([who], [[/before/, /повторяет/]]);
      for (const { who, by } of all('lured')) says([by, who], [CAUSES.lure]);
      for (const { on } of all('haunted')) {
        const place = { bus: [/bus/, /автобус/], garage: [/garage/, /гараж/] }[on];
        if (place) says([], [CAUSES.poltergeist, place]);
      }
    }
    expect(seen.size).toBe(9);
  });

  test('tell where everyone went, and draw each visit', () => {
    for (const { before, all, says, chapter } of chapters.filter(({ before }) => before.phase.kind === 'day')) {
      const lured = all('lured').map(({ who }) => who);
      const placeOf = ({ seat }) =>
        lured.includes(seat) ? 'forest' : (all('did').find(({ who }) => who === seat)?.place ?? 'home');
      const free = before.characters.filter(({ life, inCloset }) => life !== 'dead' && !inCloset);
      for (const [place, words] of Object.entries(PLACES)) {
        const there = free.filter((one) => placeOf(one) === place).map(({ seat }) => seat);
        if (there.length > 0) says(there, [words]);
      }
      const visits = all('did').filter(({ place }) => place === 'visit');
      for (const { on } of visits) {
        says(
          [on, ...visits.flatMap((visit) => (visit.on === on ? visit.who : []))],
          [[/^Visiting/, /^Там, где живёт/]],
        );
      }
      const drawn = chapter.arrows.filter(({ way, to }) => way === 'went' && typeof to === 'number');
      const unfoiled = visits.filter(({ who }) => !all('foiled').some((foil) => foil.who === who));
      expect(drawn.map(({ from, to }) => [from, to]).join(' ')).toBe(
        unfoiled.map(({ who, on }) => [who, on]).join(' '),
      );
    }
  });

  test('tell why each death and lock-up came about, as turning points', () => {
    const seen = new Set();
    for (const { before, after, all, doers, says } of chapters) {
      /** The rest of the names, the words and the numbers that explain a trip to the closet. */
      function reason(who) {
        if (before.phase.kind === 'morning') {
          const { weights } = all('tally')[0];
          const sum = (some) => some.reduce((total, { weight }) => total + weight, 0);
          return [[], [/voted into/, /вес голосов/], [sum(weights.filter(({ vote }) => vote === who)), sum(weights)]];
        }
        const { cause } = all('trust').findLast((change) => change.who === who && change.from > 0 && change.to === 0);
        seen.add(cause);
        const words = { follow: [/shadowing/, /слежки/], seduce: [/charms/, /флирта/], photos: [/photos/, /снимков/] };
        return [
          cause === 'follow' ? [] : doers(cause, who),
          words[cause].map((word) => new RegExp(`(no trust|не остаётся).*${word.source}`)),
          [],
        ];
      }

      for (const { seat, life, inCloset, cloner } of before.characters) {
        const now = after.characters[seat];
        if (now.inCloset && !inCloset) {
          const [others, words, numbers] = reason(seat);
          expect(says([seat, ...others], [words], numbers).turn).toBeDefined();
        }
        if (now.life === life) continue;
        const { cause, by } = all('death').find(({ who }) => who === seat);
        seen.add(cause);
        const words = [FATES[cause], ...(life === 'clone' ? [[/only a clone/, /клон[.,]/]] : [])];
        const [others, why, numbers] = cause === 'closet' ? reason(seat) : [[by ?? cloner], FATES[cause], []];
        const host = cause === 'mass-trap' && before.massTrap.room !== seat ? before.massTrap.room : null;
        expect(says([seat, host, ...others], [...words, why], numbers).turn).toBe('bad');
        if (now.life === 'clone') says([now.cloner, seat], [[/clone/, /клона/]]);
      }
    }
    expect(sorted(seen)).toEqual(sorted([...DEATHS, 'follow', 'seduce', 'photos']));
  });
});

test('the chart follows the bus, the garage, trust and the closet, and every page can be drawn', () => {
  for (const replay of [replays[0], replays[8]]) {
    const story = tell(replay);
    for (const [i, { after }] of replay.steps.entries()) {
      const { counts, seats } = story.chart.moments[i + 1];
      const board = cabin.board(after);
      expect(counts).toEqual([board.bus, board.garage]);
      expect(seats.map(({ level, standing }) => [level, standing !== 'gone', standing === 'held'])).toEqual(
        board.characters.map(({ trust, alive }, seat) => [trust, alive, board.closet.includes(seat)]),
      );
    }
    told.expectDrawable(story);
  }
});

test('a day of guards, traps and shadowing reads as it happened', async () => {
  const names = 'Ann Bob Cy Dan Eve Fay Gus Hal'.split(' ');
  const roles = 'classmate classmate survivalist headman classmate classmate engineer classmate'.split(' ');
  const setup = { ...cabin.defaultSetup, poltergeist: false, autoAction: false };
  const dealt = openingState(
    setup,
    roles.map((role, seat) => ({ role, side: seat < 2 ? 'baddies' : 'graduates' })),
  );
  const before = { ...dealt, phase: { kind: 'day', number: 1 } };
  const queue = [
    { do: 'trap', on: 7 },
    { do: 'sabotage' },
    { do: 'rescue', on: 7 },
    { do: 'check', on: 1 },
    { do: 'guard-bus' },
    { do: 'follow', on: 0 },
    { do: 'clone' },
    { do: 'follow', on: 4 },
  ].map((move, seat) => ({ seat, move }));
  const { state: after, events } = cabin.resolve(before, queue, diceOf(0));
  const story = await told.inLanguage('en', () =>
    tell({ game: cabin, setup, names, dealt, steps: [{ before, queue, events, after }] }),
  );

  expect(told.linesOf({ passages: story.chapters[0].passages.slice(-2) }).map(({ text }) => told.plain(text))).toEqual([
    'Fay sees Ann leave the house.',
    'Hal waits for Eve in vain.',
    'Ann’s trust falls from 3 to 2 after the day’s shadowing.',
    'Fay’s trust rises from 3 to 4 after the day’s shadowing.',
    'Bob fails to sabotage the bus, turned away by Eve.',
    'Hal is caught in a trap, and pulled out by Cy.',
    'Gus finds nobody to clone.',
    'Dan is told: “Your target went to the bus.”',
  ]);
});
