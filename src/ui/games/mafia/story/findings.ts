/** What an act that happened was told, and why that may have misled. */
import { noticesFor } from '../../../../engine/core';
import { givesFinding, has, isThreat, showsAs, type Team } from '../../../../engine/mafia/card';
import { landingOn, targetOf, type Act } from '../../../../engine/mafia/night/act';
import type { Mafia, Notice } from '../../../../engine/mafia/types';
import type { Ink } from '../../../screens/game/story';
import type { TownNarrator } from './narrator';
import { namedBy, type NightRecord } from './record';
import { s } from './words';

function whyShown({ name, titled, cardOf }: TownNarrator, night: NightRecord, act: Act, shown: Team): string {
  const on = targetOf(act);
  const card = cardOf(on);
  const forger = landingOn(night.done, 'disguise', on).at(-1)?.deed.by;
  if (forger === undefined || shown === showsAs(card))
    return shown === card.team ? '' : s.twoFaced(titled(on), card.team);
  return shown === card.team ? s.trueByLuck(titled(forger)) : s.framed(titled(forger), name(on), card.team);
}

function whyNoTrail({ name, titled }: TownNarrator, night: NightRecord, act: Act): string {
  const on = targetOf(act);
  const stopped = night.actOf(on)?.deed.stopped;
  if (!stopped) return s.found.stayedIn;
  return s.found[stopped.how === 'blocked' ? 'heldUp' : 'leftTo'](name(on), titled(stopped.by));
}

function tellNotice(narrator: TownNarrator, night: NightRecord, act: Act, notice: Notice): string[] {
  const { name, roleOf, cardOf } = narrator;
  switch (notice.type) {
    case 'team':
      return [s.found.team(notice.team), whyShown(narrator, night, act, notice.team)];
    case 'role':
      return [s.found.role(roleOf(cardOf(targetOf(act))))];
    case 'tracked': {
      const { visited } = notice;
      return [
        visited.length > 0 ? s.found.tracked(name(...visited), visited.length) : whyNoTrail(narrator, night, act),
      ];
    }
    case 'watched': {
      const { visitors } = notice;
      return [visitors.length > 0 ? s.found.watched(name(...visitors), visitors.length) : s.found.nobodyCame];
    }
    default:
      return [];
  }
}

/** A check is a turning point if it gives the wrong idea of whoever was named, or shows a threat to one who is none. */
function turnOf({ cardOf }: TownNarrator, act: Act, notices: Notice[]): Ink | undefined {
  const named = cardOf(namedBy(act));
  const misleads = (one: Notice) =>
    (one.type === 'team' && one.team !== named.team) || (one.type === 'role' && one.role !== named.id);
  if (notices.some(misleads)) return 'accent';
  const isCheck = has(act.ability, 'learn-team') || has(act.ability, 'learn-role');
  return isCheck && isThreat(named) && !isThreat(act.actor.card) ? 'good' : undefined;
}

export function tellFindings(narrator: TownNarrator, night: NightRecord, act: Act) {
  if (!givesFinding(act.ability)) return { sentences: [] };
  const { name } = narrator;
  const notices = noticesFor<Mafia>(night.events, act.deed.by);
  const sentences = notices.flatMap((notice) => tellNotice(narrator, night, act, notice));
  if (targetOf(act) !== namedBy(act)) sentences.push(s.unaware(name(act.deed.by), name(namedBy(act))));
  return { sentences, turn: turnOf(narrator, act, notices) };
}
