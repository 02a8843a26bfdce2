import { draw, leaders, type Dice } from '../../core';
import { targetOf, type Act } from './act';

const groupOf = ({ actor: { card } }: Act) => (card.team === 'mafia' ? card.team : card.id);

/** Each group attacks whom most of it named, and a tie is drawn. The first to name them goes, and the rest stay home. */
export function agreeOnJointAttacks(acts: readonly Act[], dice: Dice): void {
  const joint = acts.filter(({ ability }) => ability.joint);
  // Groups and ties are drawn in seat order, so that the order of declarations can't steer the dice.
  const bySeat = joint.toSorted((a, b) => a.actor.seat - b.actor.seat);
  for (const group of new Set(bySeat.map(groupOf))) {
    const isMember = (act: Act) => groupOf(act) === group;
    const victim = draw(dice, leaders(bySeat.filter(isMember).map((act) => [targetOf(act), 1])));
    const members = joint.filter(isMember);
    const sent = members.find((act) => targetOf(act) === victim);
    for (const act of members) if (sent && act !== sent) act.deed.stopped = { how: 'stayed-home', by: sent.actor.seat };
  }
}
