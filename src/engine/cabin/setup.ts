import * as v from 'valibot';

/** The house rules. */
export const SetupSchema = v.strictObject({
  /** Whether the baddies also hold roles, or are dealt as classmates. */
  baddies: v.picklist(['roles', 'plain']),
  poltergeist: v.boolean(),
  /** Whether silence by day means a random action, or staying home. */
  autoAction: v.boolean(),
  revealRoles: v.boolean(),
});
export type Setup = v.InferOutput<typeof SetupSchema>;

export const DEFAULT_SETUP: Setup = { baddies: 'roles', poltergeist: true, autoAction: true, revealRoles: false };
