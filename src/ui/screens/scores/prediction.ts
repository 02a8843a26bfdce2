/** The edits that the form makes to a prediction. */
import * as v from 'valibot';
import type { Seat } from '../../../engine/core';
import { LIMITS } from '../../../room/wire/limits';
import { PredictionSchema, type Prediction } from '../../../room/wire/scores';

export const NO_PREDICTION: Prediction = { winner: null, roles: [] };

const DraftSchema = v.pipe(v.string(), v.parseJson(), PredictionSchema);

/** The prediction in an unsent draft, if there is one. */
export function readDraft(text: string): Prediction | null {
  const read = v.safeParse(DraftSchema, text);
  return read.success ? read.output : null;
}

/** Names a seat as this role, or takes that back if it already was. Null if the prediction has no room for it. */
export function withRole(prediction: Prediction, seat: Seat, role: string | null): Prediction | null {
  const others = prediction.roles.filter((one) => one.seat !== seat);
  const isTakenBack = role === null || prediction.roles.some((one) => one.seat === seat && one.role === role);
  if (isTakenBack) return { ...prediction, roles: others };
  return others.length < LIMITS.predictedRoles ? { ...prediction, roles: [...others, { seat, role }] } : null;
}
