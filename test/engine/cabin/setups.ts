import fc from 'fast-check';

export const setups = fc.record(
  {
    baddies: fc.constantFrom('roles', 'plain'),
    poltergeist: fc.boolean(),
    autoAction: fc.boolean(),
    revealRoles: fc.boolean(),
  },
  { noNullPrototype: true },
);
