import { isolated } from '../../../locales/format';
import type { Cause, Refusal } from './fields';
import { refusals as t } from './words';

/** An unknown field is named in the user's own text, which may be of any length. */
const MAX_FIELD_SHOWN = 40;

function tellCause(cause: Cause): string {
  switch (cause.is) {
    case 'syntax':
      return t.syntax[cause.fault];
    case 'too-large':
      return t.tooLarge(cause.max / 1000);
    case 'too-long':
      return t.tooLong(cause.max);
    case 'newer':
      return t.newer(cause.version);
    case 'unknown-field':
      return t.unknownField(cause.known.join(', '));
    case 'not-a-choice':
      return t.notAChoice(cause.known.map((choice) => `"${choice}"`).join(', '));
    case 'out-of-range':
      return t.outOfRange(cause.min, cause.max);
    case 'bus-already-whole':
      return t.busAlreadyWhole(cause.startParts, cause.partsNeeded);
    default:
      return t.causes[cause.is];
  }
}

/** The place, where there is one, and then the cause. */
export function tellRefusal({ cause, path, at }: Refusal): string {
  const field = path?.join('.');
  const shown = field && field.length > MAX_FIELD_SHOWN ? `${field.slice(0, MAX_FIELD_SHOWN)}…` : field;
  const place = [at && t.at(at.line, at.column), shown !== undefined && t.field(isolated(shown))].filter(Boolean);
  return [...place, tellCause(cause)].join(' ');
}
