/** The one interpreter of cards: a night, for any deck. */
import { actionsIn, type Declaration, type Dice } from '../../core';
import { abilityOf } from '../card';
import { depart, playerAt, type State } from '../state';
import type { Blow, MafiaEvent } from '../types';
import { happens, type Act } from './act';
import { takeAlterations } from './alterations';
import { blowsOf, victimOf } from './attacks';
import { findingsOf } from './findings';
import { agreeOnJointAttacks } from './joint';

/** Notes who named whom and spends their uses, whatever comes of it. */
function declare(draft: State, queue: readonly Declaration[], events: MafiaEvent[]): Act[] {
  for (const player of draft.players) player.last = null;
  const acts: Act[] = [];
  for (const { seat: by, move } of actionsIn(queue)) {
    const { on = by, to } = move;
    const actor = playerAt(draft, by);
    const ability = abilityOf(actor.card, move.do);
    if (!ability) {
      events.push({ to: 'nobody', secret: { type: 'suspicion', by, on } });
      continue;
    }
    const named = to === undefined ? [on] : [on, to];
    actor.last = { do: ability.id, named };
    if (ability.uses !== undefined) actor.spent = [...actor.spent, ability.id];
    acts.push({
      actor,
      ability,
      deed: { type: 'deed', by, do: ability.id, named, targets: named, movedBy: [], stopped: null },
    });
  }
  return acts;
}

/** The dead are announced in seat order, which says nothing of who killed them. */
function dawn(draft: State, blows: readonly Blow[], events: MafiaEvent[]): void {
  for (const player of draft.players) {
    const taken = blows.filter((blow) => victimOf(blow) === player.seat);
    const result = taken[0]?.result;
    if (result === 'killed') events.push({ to: 'all', news: depart(draft, player, 'killed') });
    if (result === 'survived') {
      player.survives -= taken.length;
      events.push({ to: player.seat, notice: { type: 'survived' } });
    }
  }
  if (blows.every(({ result }) => result !== 'killed')) events.push({ to: 'all', news: { type: 'calm' } });
}

export function resolveNight(draft: State, queue: readonly Declaration[], dice: Dice): MafiaEvent[] {
  const events: MafiaEvent[] = [];
  const declared = declare(draft, queue, events);
  agreeOnJointAttacks(declared, dice);
  takeAlterations(declared);

  const acts = declared.filter(happens);
  const blows = blowsOf(draft, acts);
  for (const act of declared) {
    events.push({ to: 'nobody', secret: act.deed });
    for (const notice of findingsOf(draft, acts, act)) events.push({ to: act.actor.seat, notice });
  }
  for (const blow of blows) events.push({ to: 'nobody', secret: blow });
  dawn(draft, blows, events);
  return events;
}
