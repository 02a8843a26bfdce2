import { ROLE_FACTS, type Ability, type Role } from '../../../engine/cabin';

/** What a role's card lists for the day. The Actress has no day action of her own, only her gift for copying. */
export const dayAbilitiesOf = (role: Role): Ability[] => (role === 'actress' ? ['imitate'] : ROLE_FACTS[role].day);
