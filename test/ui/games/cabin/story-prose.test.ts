// Each test looks for one kind of fault that a reader trips on, in the stories of many games.
import { describe, expect, test } from 'vitest';
import { cabin } from '../../../../src/engine/cabin';
import { tell } from '../../../../src/ui/games/cabin/story';
import { actions as en } from '../../../../src/ui/locales/en/games/cabin/actions';
import { actions as ru } from '../../../../src/ui/locales/ru/games/cabin/actions';
import * as told from '../../../support/story-replays';
import { staged } from './staged';

const DOUBLED = { roles: { athlete: 2, psychologist: 2, survivalist: 3, engineer: 2, actress: 2 }, baddieCount: 3 };
const replays = Array.from({ length: 24 }, (_, seed) =>
  told.replayOf(cabin, { ...cabin.defaultSetup, ...(seed % 2 ? DOUBLED : {}) }, 9 + (seed % 12), seed),
);

const linesIn = (code, some) =>
  told.inLanguage(code, () =>
    some.flatMap((replay) => tell(replay).chapters.flatMap(told.linesOf)).map(({ text }) => text),
  );
const lines = { en: await linesIn('en', replays), ru: await linesIn('ru', replays) };

/** In a pattern, X stands for one name and XS for a list of several. */
function matching(code, pattern) {
  const weighed = /\u2068.*?\u2069(\u00a0\(\d+\))?/g;
  return lines[code].filter((text) =>
    pattern.test(
      text.replace(weighed, 'X').replace(/(X, )*X,? (and|и) X/g, (list) => (/^X, (and|и) X$/.test(list) ? list : 'XS')),
    ),
  );
}

describe.each([
  ['en', en],
  ['ru', ru],
])('in %s', (code, actions) => {
  test('no sentence holds the menu’s shorthand: a quoted or capitalised action, an arrow, a label', () => {
    const names = Object.values(actions).map(({ name }) => name);
    expect(matching(code, RegExp(`[^.] (${names.join('|')})(?!\\p{L})`, 'u'))).toEqual([]);
    expect(matching(code, /[→«„“]|^X:|^[\p{L} -]+: XS?\.$/u)).toEqual([]);
  });

  test('nobody is addressed as “you”, or called “the target”', () => {
    expect(matching(code, /\byour?\b|(?<!\p{L})(вы|вас|вам|ваш\p{L}*|кое-к\p{L}+)(?!\p{L})|цель —/iu)).toEqual([]);
  });

  test('whoever acts on themselves is not named as if they were two people', () => {
    const plans = lines[code].filter((text) => /^\u2068[^ ]+ (means to|собирается)/.test(text));
    const hasRepeat = (text) => new Set(told.seatsIn(text)).size < told.seatsIn(text).length;
    expect(plans.filter((text) => /their own|themselves|свою|свои|о себе/.test(text)).length).toBeGreaterThan(20);
    const effects = lines[code].filter((text) => /trust|довери|dies|погибает|впустую|weighs nothing/.test(text));
    // In these, someone else acts on the one who is named twice.
    const isRetort = (text) => /Actress|Актрис|steps in|вмешивается/.test(text);
    expect([...plans, ...effects].filter((text) => hasRepeat(text) && !isRetort(text))).toEqual([]);
  });
});

test('a verb agrees with one name or several', () => {
  expect(matching('en', /XS (?!as )\w+s\b|^X (vote|cast|go|stay|visit|bring|fit|find|wander|spend) /)).toEqual([]);
  expect(matching('ru', /^XS (не )?\p{L}+[еёи]т(ся)?[ ,]|\p{L}[еёи]т(ся)? (до вечера )?XS\./u)).toEqual([]);
  expect(matching('ru', /^X (не )?\p{L}+[уюая]т(ся)?[ ,]|\p{L}[уюая]т(ся)? (до вечера )?X\./u)).toEqual([]);
});

test('no Russian verb gives a player a gender', () => {
  expect(matching('ru', /X (не )?\p{L}+[аеиоуыя]л(а|ся|ась)?[ ,.]/u)).toEqual([]);
});

test('«свой» and «себя» are said of one’s own room, photos and story, and a name of anyone else’s', async () => {
  const roles = ['engineer', 'photographer', 'actress', 'engineer', 'athlete', 'blonde'];
  const night = {
    0: { do: 'fortify', on: 0 },
    1: { do: 'photos', on: 1, delta: 1 },
    2: { do: 'joke', on: 2 },
    3: { do: 'fortify', on: 0 },
    4: { do: 'redirect', on: 5, to: 5 },
    5: { do: 'seduce', on: 0 },
  };
  expect((await linesIn('ru', [staged({ roles }, [night])])).map(told.plain)).toEqual(
    expect.arrayContaining([
      'Aob собирается установить защиту на свою комнату.',
      'Dob собирается установить защиту на комнату, где живёт Aob.',
      'Bob подкидывает свои фотографии и завоёвывает доверие: было 3, стало 4.',
      'Cob собирается рассказать смешную историю о себе.',
      'Eob собирается сделать так, что Fob направит свой ход на себя же.',
      'Eob вмешивается, и теперь Fob собирается испытать свои чары на себе.',
    ]),
  );
});
