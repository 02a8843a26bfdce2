import { noticesFor, type Seat } from '../core';
import { award, voteHonours, type Accusation, type Played, type Scoring } from '../core/scoring';
import { BADDIE_ACTIONS, SIDES, SPECIAL_ROLES } from './names';
import { seasonOf } from './season';
import { baddiesOf, characterAt, free, isReal, seatsOf, type State } from './state';
import type { Cabin, CabinEvent, Secret } from './types';

/** Besides those for voting. */
export type CabinHonour = 'mechanic' | 'guardian' | 'wrecker' | 'killer';

/** A prediction may give this as someone's role, as well as the one on their card. */
export const BADDIE = 'baddie';

type Step = Played<State, CabinEvent>;

const secretsIn = ({ events }: Step) => events.flatMap((event) => ('secret' in event ? event.secret : []));

/** The vote on whom to lock up, if this phase had one. A clone's ballot is not the work of the player it looks like. */
function lockUpVote(step: Step): Accusation[] {
  const { before } = step;
  if (before.phase.kind !== 'morning' || before.today.question !== 'lock') return [];
  const ballots = secretsIn(step)
    .flatMap((secret) => (secret.type === 'tally' ? secret.weights : []))
    .filter(({ by, wasCast }) => wasCast && isReal(characterAt(before, by)))
    .map(({ by, vote }) => ({ by, on: Number(vote) }));
  return [{ candidates: seatsOf(free(before).filter(isReal)), ballots }];
}

const movers = (secret: Secret, ...ways: string[]) =>
  secret.type === 'parts' && secret.count > 0 && ways.includes(secret.do) ? secret.by : [];

const guards = (secret: Secret) =>
  secret.type === 'foiled' && BADDIE_ACTIONS.some((action) => action === secret.do) ? secret.by : [];

const killers = (secret: Secret) => (secret.type === 'death' && !secret.clone && 'by' in secret ? [secret.by] : []);

export const scoring: Scoring<Cabin, CabinEvent> = {
  fates: ({ characters, end }) =>
    characters.map(({ role, side, alive }, seat) => ({
      side: side ?? '',
      roles: [...(role ? [role] : []), ...(side === 'baddies' ? [BADDIE] : [])],
      survived: alive && !end?.clones.includes(seat),
    })),

  honours(played, end) {
    const hides = (seat: Seat) => characterAt(end, seat).side === 'baddies';
    const isGraduate = (seat: Seat) => !hides(seat);
    const secrets = played.flatMap(secretsIn);
    const workers = secrets.flatMap((secret) => movers(secret, 'scavenge', 'install'));
    const wreckers = secrets.flatMap((secret) => movers(secret, 'sabotage', 'steal'));
    return [
      ...voteHonours(played.flatMap(lockUpVote), hides),
      ...award('mechanic' satisfies CabinHonour, workers.filter(isGraduate), { least: 2 }),
      ...award('guardian' satisfies CabinHonour, secrets.flatMap(guards).filter(isGraduate)),
      ...award('wrecker' satisfies CabinHonour, wreckers.filter(hides), { least: 2 }),
      ...award('killer' satisfies CabinHonour, secrets.flatMap(killers).filter(hides)),
    ];
  },

  choices({ characters }, setup) {
    const { roles } = seasonOf(setup, characters.length);
    const shown = (role: string) => characters.filter((character) => character.role === role).length;
    return {
      winners: [...SIDES],
      roles: [BADDIE, ...SPECIAL_ROLES.filter((role) => roles[role] > shown(role))],
      seats: characters.flatMap(({ role }, seat) => (role ? [] : seat)),
    };
  },

  toldOf(seat, played, now) {
    const partners = characterAt(now, seat).side === 'baddies' ? seatsOf(baddiesOf(now)) : [];
    const notices = played.flatMap(({ events }) => noticesFor<Cabin>(events, seat));
    return [
      ...partners,
      ...notices.flatMap((notice) => (notice.type === 'fact' && 'role' in notice ? notice.who : [])),
    ];
  },
};
