import type { Seat } from '../../../../engine/core';
import { abilityOf } from '../../../../engine/mafia/card';
import { happens, type Act } from '../../../../engine/mafia/night/act';
import { playerAt } from '../../../../engine/mafia/state';
import type { Mafia } from '../../../../engine/mafia/types';
import type { Step } from '../../../../room/audit/types';

/** One night's secret events, sorted for telling. */
export function recordOf(step: Step<Mafia>) {
  const secrets = step.events.flatMap((event) => ('secret' in event ? event.secret : []));
  const acts = secrets.flatMap((deed): Act[] => {
    if (deed.type !== 'deed') return [];
    const actor = playerAt(step.before, deed.by);
    const ability = abilityOf(actor.card, deed.do);
    return ability ? [{ actor, ability, deed }] : [];
  });
  return {
    ...step,
    /** In the order of declaration. */
    acts,
    done: acts.filter(happens),
    actOf: (seat: Seat) => acts.find(({ deed }) => deed.by === seat),
    blows: secrets.filter((secret) => secret.type === 'blow'),
    suspicions: secrets.filter((secret) => secret.type === 'suspicion'),
  };
}

export type NightRecord = ReturnType<typeof recordOf>;

/** The seat that an act was aimed at, before any swap or redirect. */
export const namedBy = ({ deed }: Act): Seat => deed.named[0] ?? deed.by;
