import { describe, expect, test } from 'vitest';
import { ACTION_NAMES, cabin, DEATHS, isFinding, ROLE_FACTS, ROLES } from '../../../../src/engine/cabin';
import { openingState } from '../../../../src/engine/cabin/deal';
import { tell } from '../../../../src/ui/games/cabin/story';
import { roles as en } from '../../../../src/ui/locales/en/games/cabin/roles';
import { roles as ru } from '../../../../src/ui/locales/ru/games/cabin/roles';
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
  guard: [/guard \u2068/, /охранять комнату/],
  scavenge: [/junkyard/, /свалки/],
  install: [/fit a part/, /поставить деталь/],
  'guard-bus': [/guard the bus/, /охранять автобус/],
  'guard-garage': [/guard the garage/, /охранять гараж/],
  check: [/out where/, /прогуливает/],
  listen: [/hear out/, /выслушать/],
  rescue: [/out of any trap/, /выручку/],
  lure: [/lure/, /свидание в лесу/],
  snap: [/neck/, /шею/],
  rummage: [/rubbish/, /мусоре/],
  clone: [/clone/, /клонировать/],
  probe: [/planning/, /замышляет/],
  'watch-room': [/lens.*room/, /следить за комнатой/],
  'watch-bus': [/lens.*bus/, /следить за автобусом/],
  'watch-garage': [/lens.*garage/, /следить за гаражом/],
  dreamcatcher: [/dreamcatcher/, /ловец снов/],
  sabotage: [/sabotage/, /снять деталь/],
  steal: [/steal/, /украсть/],
  trap: [/set a trap/, /индивидуальную ловушку/],
  'mass-trap': [/mass trap/, /коллективную ловушку/],
  poison: [/poison/, /яд/],
  expel: [/expel/, /за дверь/],
  scare: [/scare/, /страшн.. истори/],
  recall: [/recall/, /о ловушках/],
  seduce: [/charm/, /чары/],
  redirect: [/night action/, /ход/],
  borrow: [/borrow/, /воспользоваться/],
  fortify: [/fortify/, /защиту/],
  joke: [/joke/, /смешную историю/],
  overhear: [/overhear/, /подслушать/],
  photos: [/photos/, /фотографии/],
  runes: [/runes/, /руны/],
  amulet: [/amulet/, /оберег/],
};
const CAUSES = {
  silence: [/chance/, /случая/],
  scare: [/shaking/, /дрожит/],
  poltergeist: [/poltergeist/, /Полтергейст/],
  redirect: [/steps in/, /вмешивается/],
  lure: [/forest/, /в лес/],
  snap: [/first/, /раньше/],
  expel: [/expelled/, /на дверь/],
};
const FATES = {
  snap: [/neck/, /шеей/],
  trap: [/in a trap/, /в индивидуальной ловушке/],
  'mass-trap': [/dies.*mass trap/, /погибает.*коллективн/],
  poison: [/of the poison/, /от вчерашнего яда/],
  closet: [/at the door/, /на пороге/],
  replaced: [/a new one/, /создаёт нового/],
  'cloner-died': [/apart as.*dies/, /как только погибает/],
};
const PLACES = {
  home: [/stays? indoors/, /^В хижине/],
  junkyard: [/to the junkyard\.$/, /^На свалку/],
  garage: [/go(es)? to the garage/, /^В гараж/],
  bus: [/go(es)? to the bus/, /^К автобусу/],
  outside: [/about outside/, /^По улице/],
  forest: [/day in the forest/, /^В лесу/],
};

const holder = ({ characters }, role) => characters.find((one) => one.role === role).seat;
/** Whoever aims at themselves is named once. */
const other = (seat, ...named) => (named.includes(seat) ? null : seat);
const sorted = (items) => [...items].sort();

/** Who gives this role to an Actress: the last voter but herself, in the first vote in which they hold it. */
const lenderOf = ({ characters, today }, who, role) =>
  characters[who].role === 'actress'
    ? today.voters
        .map((voters) => voters.filter((seat) => seat !== who).at(-1))
        .find((seat) => characters[seat]?.role === role)
    : null;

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
        const photos = move.delta
          ? [move.delta > 0 ? [/flattering/, /лучше| удачные/] : [/damning/, /хуже|неудачные/]]
          : [];
        const seats = [seat, other(move.on, seat), other(move.to, seat, move.on), ...(move.prefer ?? [])];
        says(seats, [[/means to/, /собирается/], ACTIONS[move.do], ...photos], move.timer ? [move.timer] : []);
      }
    }
    expect(sorted(seen)).toEqual(sorted(ACTION_NAMES));
  });

  test('tell whose role the Actress plays, and which last ballot gave it to her', () => {
    const seen = new Set();
    for (const { before, all, says } of chapters.filter(({ before }) => before.phase.kind === 'day')) {
      const plans = [...all('declared').map(({ who, move }) => ({ who, ...move })), ...all('changed')];
      for (const { who, do: action, cause = 'choice' } of plans) {
        const role = ROLES.find((one) => ROLE_FACTS[one].day.includes(action));
        if (!role || before.characters[who].role !== 'actress') continue;
        const lender = lenderOf(before, who, role);
        const vote = before.today.voters.findIndex((voters) => voters.filter((seat) => seat !== who).at(-1) === lender);
        const when = [
          [/last ballot at night/, /последним.*Ночью/],
          [/last ballot in the morning/, /последним.*Утром/],
        ][vote];
        const { text } = says([who, lender], [when, [RegExp(en[role].name), RegExp(ru[role].name)]]);
        const wasLast = before.today.voters[vote].at(-1) === who;
        expect(/own aside|не считая её самой/.test(text)).toBe(wasLast);
        seen.add(cause).add(vote).add(wasLast);
      }
    }
    expect([...seen]).toEqual(expect.arrayContaining(['choice', 'silence', 0, 1, true, false]));
  });

  test('tell each finding once, with the target that it was really about', () => {
    let misled = 0;
    for (const { events, queue, all, chapter } of chapters.filter(({ before }) => before.phase.kind !== 'morning')) {
      const found = events.filter(({ notice }) => notice && isFinding(notice));
      const { lines } = chapter.passages.at(-1);
      expect(lines).toHaveLength(found.length);
      for (const [i, { to, notice }] of found.entries()) {
        const { on } = all('did').find(({ who }) => who === to);
        const named = queue.find(({ seat, move }) => seat === to && move.do)?.move.on ?? on;
        const subject = [to, notice.who ?? on, notice.to, notice.on, ...(notice.visitors ?? [])];
        const seats = [...subject, ...(named === on ? [] : [to, on, named])].filter((seat) => typeof seat === 'number');
        expect(told.seatsIn(lines[i].text), lines[i].text).toEqual(seats);
        if (named !== on) misled++;
      }
    }
    expect(misled).toBeGreaterThan(0);
  });

  test('tell every ballot, and in the morning its weight', () => {
    for (const { before, queue, all, says } of chapters) {
      for (const choice of new Set(queue.flatMap(({ move }) => move.vote ?? []))) {
        const cast = all('tally')[0].weights.filter(({ vote }) => vote === choice);
        const [voters, weights] = [cast.map(({ by }) => by), cast.map(({ weight }) => weight)];
        const asked = before.today.question ?? choice;
        const words =
          asked === 'lock' ? [/lock|swap/, /в чулан|запереть|сменить/] : [/ out|nobody/, /выпуск|выпустить|никого/];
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
        const pair = cause === 'scare' && code === 'en' ? [who, other(by, who)] : [other(by, who), who];
        says([...pair, other(on, who)], [CAUSES[cause], ACTIONS[action]], timer ? [timer] : []);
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
          [...visits.flatMap((visit) => (visit.on === on ? visit.who : [])), on],
          [[/visits? /, /заход.т в комнату/]],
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
      /** The names, the words and the numbers that explain a trip to the closet. */
      function reason(who) {
        if (before.phase.kind === 'morning') {
          const { weights } = all('tally')[0];
          const sum = (some) => some.reduce((total, { weight }) => total + weight, 0);
          return [
            [who],
            [/voted into/, /в чулан, набрав/],
            [sum(weights.filter(({ vote }) => vote === who)), sum(weights)],
          ];
        }
        const { cause } = all('trust').findLast((change) => change.who === who && change.from > 0 && change.to === 0);
        seen.add(cause);
        const words = { follow: [/shadowing/, /слежки/], seduce: [/charms/, /чары/], photos: [/photos/, /фотографии/] };
        const by = cause === 'follow' ? null : other(doers(cause, who)[0], who);
        const [en, ru] = words[cause].map(({ source }) => source);
        return [code === 'en' ? [who, by] : [by, who], [RegExp(`no trust.*${en}`), RegExp(`${ru}.*всё доверие`)], []];
      }

      for (const { seat, life, inCloset, cloner } of before.characters) {
        const now = after.characters[seat];
        if (now.inCloset && !inCloset) {
          const [named, words, numbers] = reason(seat);
          expect(says(named, [words], numbers).turn).toBeDefined();
        }
        if (now.life === life) continue;
        const { cause, by } = all('death').find(({ who }) => who === seat);
        seen.add(cause);
        const words = [FATES[cause], ...(life === 'clone' ? [[/only a clone/, /клон[.,]/]] : [])];
        const host = cause === 'mass-trap' && before.massTrap.room !== seat ? before.massTrap.room : null;
        const lender = (who, role) => lenderOf(before, who, role);
        const named = [seat, host, other(by ?? cloner, seat), cause === 'snap' ? lender(by, 'athlete') : null];
        const [seats, why, numbers] = cause === 'closet' ? reason(seat) : [named, FATES[cause], []];
        expect(says(seats, [...words, why], numbers).turn).toBe('bad');
        if (now.life === 'clone') says([now.cloner, seat, lender(now.cloner, 'engineer')], [[/clone/, /клона/]]);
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
    'Hal waits in vain for Eve to come out.',
    'Ann’s trust falls from 3 to 2 after the day’s shadowing.',
    'Fay’s trust rises from 3 to 4 after the day’s shadowing.',
    'Bob fails to sabotage the bus: Eve is on guard.',
    'Hal is caught in a trap, and pulled out by Cy.',
    'Gus finds nobody to clone.',
    'Dan learns that Bob goes to the bus.',
  ]);
});
