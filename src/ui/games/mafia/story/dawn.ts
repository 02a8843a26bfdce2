/** How the night's attacks ended. Each line is a turning point, so it names its own cause. */
import type { Seat } from '../../../../engine/core';
import { has } from '../../../../engine/mafia/card';
import { landingOn } from '../../../../engine/mafia/night/act';
import { victimOf } from '../../../../engine/mafia/night/attacks';
import { playerAt } from '../../../../engine/mafia/state';
import type { Blow } from '../../../../engine/mafia/types';
import type { StoryLine } from '../../../screens/game/story';
import type { TownNarrator } from './narrator';
import { namedBy, type NightRecord } from './record';
import { s } from './words';

/** How a blow came to fall on somebody whom its attacker didn't name. */
function pathOf({ name, titled }: TownNarrator, night: NightRecord, { by, on, guard }: Blow): string[] {
  const act = night.actOf(by);
  return [
    act && namedBy(act) !== on ? s.astray(name(namedBy(act)), titled(...act.deed.movedBy)) : '',
    guard !== null && guard !== on ? s.tookFor(name(guard), name(on)) : '',
  ];
}

function whyAlive({ name, titled }: TownNarrator, night: NightRecord, seat: Seat): string {
  const savers = landingOn(night.done, 'protect', seat).map(({ deed }) => deed.by);
  if (savers.length === 0) return s.outlives(playerAt(night.after, seat).survives);
  return savers.join() === String(seat) ? s.savedSelf(name(seat)) : s.savedBy(titled(...savers), savers.length);
}

function tellVictim(narrator: TownNarrator, night: NightRecord, seat: Seat): StoryLine {
  const { titled, about, departure } = narrator;
  const blows = night.blows.filter((blow) => victimOf(blow) === seat);
  const attackers = blows.map(({ by }) => by);
  const paths = new Set(blows.flatMap((blow) => pathOf(narrator, night, blow)));
  if (!playerAt(night.after, seat).gone) {
    const attack = s.attacked(titled(seat), titled(...attackers), attackers.length);
    return { ...about(seat, attack, whyAlive(narrator, night, seat), ...paths), turn: 'good' };
  }
  const isOwnHand = attackers.join() === String(seat);
  const death = isOwnHand ? s.ownHand(titled(seat)) : s.killed(titled(seat), titled(...attackers), attackers.length);
  return departure(seat, 'night', death, ...paths, playerAt(night.before, seat).survives > 0 ? s.tooMany : '');
}

export function tellDawn(narrator: TownNarrator, night: NightRecord): StoryLine[] {
  const { name, titled, about } = narrator;
  const victims = [...new Set(night.blows.map(victimOf))].sort((a, b) => a - b);
  const foiled = night.acts.flatMap((act): StoryLine[] => {
    const { by, stopped } = act.deed;
    if (stopped?.how !== 'blocked' || !has(act.ability, 'attack')) return [];
    return [{ ...about(stopped.by, s.foiled(titled(stopped.by), titled(by), name(namedBy(act)))), turn: 'good' }];
  });
  const isCalm = night.blows.every(({ result }) => result !== 'killed');
  return [
    ...foiled,
    ...victims.map((seat) => tellVictim(narrator, night, seat)),
    ...(isCalm ? [{ text: s.calm }] : []),
  ];
}
