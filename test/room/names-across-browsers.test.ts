import { afterEach, describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/room/wire/limits';
import { isAdmissibleName, letters, nameProblem } from '../../src/room/wire/text';
import { lobby } from '../support/memory-room';

const { Segmenter } = Intl;
const graphemes = (text) => Array.from(new Segmenter().segment(text), ({ segment }) => segment);
const names = (phone) => phone.view.members.map(({ name }) => name);

/** Makes every device a Firefox 115. */
const dropSegmenter = () => void delete Intl.Segmenter;
afterEach(() => {
  Intl.Segmenter = Segmenter;
});

/** Has a guest ask for a name while nobody hears it, so that the others can then judge it in another browser. */
async function renamedOffline(name, ask = (player) => player.join(name, true)) {
  const room = await lobby(3);
  const [, guest] = room.phones;
  guest.online = false;
  await guest.does(ask);
  guest.online = true;
  return { room, guest };
}

describe('a browser with no segmenter', () => {
  const FAMILY = '👩‍👩‍👧‍👦';
  /** One letter since Unicode 15.1, and two before. */
  const CONJUNCT = 'क्षि';

  test.each([FAMILY, '🇺🇦🇵🇹', '👍🏽', 'Zoe\u0308', '1\ufe0f\u20e3', '한글'.normalize('NFD'), 'مُحَمَّد'])(
    'finds the letters of %s as others do',
    (text) => {
      dropSegmenter();
      expect(letters(text.repeat(2))).toEqual(graphemes(text.repeat(2)));
    },
  );

  test.each([FAMILY.repeat(12), CONJUNCT.repeat(24)])('as host or guest, takes %s from another', async (name) => {
    const { room } = await renamedOffline(name);
    dropSegmenter();
    await room.settle();
    for (const { ledger } of room.phones) {
      expect(ledger.find('join').map((join) => join.name)).toContain(name);
      expect(ledger.record.members[1].name).toBe(name);
    }
  });

  test('lets a player sit out under a name that was typed in another browser', async () => {
    const { room, guest } = await renamedOffline(CONJUNCT.repeat(24));
    await room.settle();
    dropSegmenter();
    expect(nameProblem(CONJUNCT.repeat(24))).toBe('long-name');
    await guest.does((player) => player.takePart(false));
    expect(room.host.ledger.record.members[1].plays).toBe(false);
  });
});

test('no character that format 1 took for visible is refused', () => {
  const VISIBLE_IN_FORMAT_1 = /[^\s\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}\p{M}\u2800]/u;
  const refused = [];
  for (let code = 0; code <= 0x10ffff; code++) {
    const name = String.fromCodePoint(code);
    if (!isAdmissibleName(name)) refused.push(name);
  }
  expect(refused).toContain('\u200b');
  expect(refused.filter((name) => VISIBLE_IN_FORMAT_1.test(name))).toEqual([]);
});

test('a name is refused for its length only if it has too many letters', () => {
  const refused = [];
  for (let code = 0; code <= 0xffff; code++) {
    const letter = String.fromCharCode(code);
    if (isAdmissibleName(`a${letter.repeat(LIMITS.nameLetters)}`)) continue;
    refused.push(letter);
    expect(graphemes(`a${letter.repeat(LIMITS.nameLetters)}`)).toHaveLength(LIMITS.nameLetters + 1);
  }
  expect(refused).toEqual(expect.arrayContaining(['x', 'я']));
  expect(isAdmissibleName('я'.repeat(LIMITS.nameLetters))).toBe(true);
});

test.each([
  ['a private-use sign, which format 1 allowed', '\uf8ff', '?'],
  ['too many letters of a script that the admission does not count', '李'.repeat(200), `${'李'.repeat(24)}…`],
])('a name of %s is taken, and made fit to show', async (_, name, shown) => {
  const { room } = await renamedOffline(name, (player) => player.sendJoin({ name, plays: true }));
  await room.settle();
  for (const phone of room.phones) expect(names(phone)[1]).toBe(shown);
  expect(room.host.ledger.record.members[1].name).not.toBe('');
});
