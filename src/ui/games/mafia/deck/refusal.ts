import type { FaultCause } from '../../../../engine/mafia/faults';
import { isolated } from '../../../locales/isolated';
import { wordsOf } from '../../../locales/language';
import { UNPRINTABLE } from '../../../setup-files/values';
import type { Cause, Refusal } from './format';

const { refusals: t } = wordsOf('mafia/deck-files');

const MAX_SHOWN = 40;

/** Words from the file, which may be of any length, and may hold what a terminal would obey. */
function shown(text: string): string {
  const letters = [...text].map((letter) => (UNPRINTABLE.test(letter) ? '\ufffd' : letter));
  return isolated(letters.slice(0, MAX_SHOWN).join('') + (letters.length > MAX_SHOWN ? '…' : ''));
}

/** What is wrong with a card or an ability. It names no field of the file, so the editor shows it too. */
export const faultText = (cause: FaultCause): string => t.faults[cause];

const guess = (near: string | undefined) => (near === undefined ? [] : [t.didYouMean(shown(near))]);

function causeText(cause: Cause): string {
  switch (cause.is) {
    case 'syntax':
      return t.syntax[cause.fault];
    case 'fault':
      return faultText(cause.fault);
    case 'too-large':
      return t.tooLarge(cause.max / 1000);
    case 'too-long':
      return t.tooLong(cause.max);
    case 'too-many':
      return t.tooMany(cause.max);
    case 'newer':
      return t.newer(cause.version);
    case 'out-of-range':
      return t.outOfRange(cause.min, cause.max);
    case 'unprintable':
      return t.unprintable(`U+${cause.code.toString(16).toUpperCase().padStart(4, '0')}`);
    case 'not-dealt':
      return t.notDealt(cause.id);
    case 'bad-id':
    case 'reserved-id':
      return t.ids[cause.is](cause.near);
    case 'unknown-field':
    case 'unknown-card':
    case 'not-a-choice':
      return [t.unknown[cause.is], ...guess(cause.near), t.known(cause.known.join(', '))].join(' ');
    default:
      return t.causes[cause.is];
  }
}

/** The card, the ability and the field that a refusal is about. One without a name goes by its number. */
function subjectsOf({ path = [], card, ability }: Refusal): string[] {
  const subjects: string[] = [];
  let rest = path;
  for (const [list, name] of [
    ['cards', card],
    ['abilities', ability],
  ] as const) {
    const [field, at] = rest;
    if (field !== list || typeof at !== 'number') break;
    subjects.push(name === undefined ? t.numbered[list](at + 1) : t.named[list](shown(name)));
    rest = rest.slice(2);
  }
  const fields = rest.filter((step) => typeof step === 'string');
  return fields.length > 0 ? [...subjects, t.field(shown(fields.join('.')))] : subjects;
}

/** The place, where there is one, and then the cause. */
export function refusalText(refusal: Refusal): string {
  const { at, cause } = refusal;
  return [...(at ? [t.at(at.line, at.column)] : []), ...subjectsOf(refusal), causeText(cause)].join(' ');
}
