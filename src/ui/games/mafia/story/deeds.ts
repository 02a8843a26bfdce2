/** Tells one declared ability: what was meant, what stopped or moved it, and what came of it. */
import { disguiseOf, effectsOf, has, namesTwo } from '../../../../engine/mafia/card';
import { targetOf, type Act } from '../../../../engine/mafia/night/act';
import type { Deed } from '../../../../engine/mafia/types';
import { listOf } from '../../../locales/format';
import type { StoryLine } from '../../../screens/game/story';
import { abilityName } from '../cards/wording';
import { tellFindings } from './findings';
import type { TownNarrator } from './narrator';
import { namedBy, type NightRecord } from './record';
import { s } from './words';

function intentOf({ name, titled, term }: TownNarrator, act: Act): string {
  const { ability, deed } = act;
  const [who, whom] = [titled(deed.by), name(namedBy(act))];
  const aim = { who, whom, second: name(...deed.named.slice(1)), as: disguiseOf(ability) };
  const effects = effectsOf(ability);
  const aims = listOf(effects.map((effect) => s.aims[effect](aim)));
  const isSwap = has(ability, 'swap');
  const isOnSelf = !isSwap && namedBy(act) === deed.by;

  if (ability.name !== undefined) {
    const title = s.quoted(term(abilityName(ability)));
    return isOnSelf ? s.usesOnSelf(who, title, aims) : s.uses(who, title, isSwap ? name(...deed.named) : whom, aims);
  }
  if (isOnSelf) return s.callsSelf(who, aims);
  if (ability.joint) return s.marks(who, whom);
  const [only, ...others] = effects;
  return only && others.length === 0 ? s.meant[only](aim) : s.calls(who, whom, aims);
}

function whyStopped(narrator: TownNarrator, night: NightRecord, act: Act, { how, by }: NonNullable<Deed['stopped']>) {
  const { name, titled } = narrator;
  if (how === 'blocked') return s.blocked(titled(by));
  const victim = namedBy(night.actOf(by) ?? act);
  return victim === namedBy(act) ? s.leftTo(name(by)) : s.overruled(name(act.deed.by), name(by), name(victim));
}

function landingOf({ name }: TownNarrator, { ability, deed: { by, named, targets } }: Act): string {
  const [first = by, second = first] = targets;
  if (named.join() === targets.join()) return s.lands.back;
  if (!namesTwo(ability)) return s.lands[first === by ? 'self' : 'one'](name(first));
  if (has(ability, 'redirect')) return s.lands.redirect(name(first), name(second));
  return first === second ? s.lands.noSwap(name(first)) : s.lands.swap(name(first), name(second));
}

function detoursOf(narrator: TownNarrator, night: NightRecord, act: Act): string[] {
  const { name, titled } = narrator;
  const detours = act.deed.movedBy.map((by, at) => {
    const mover = night.actOf(by);
    const [one = by, other = by] = mover?.deed.targets ?? [];
    return mover && has(mover.ability, 'swap')
      ? s.swapped(titled(by), name(one), name(other), at === 0)
      : s.redirected(titled(by), at === 0);
  });
  return detours.length > 0 ? [...detours, landingOf(narrator, act)] : [];
}

/** Why a block, a swap or a redirect changed nothing. If it did, the line of the changed deed says so. */
function whyInVain({ name }: TownNarrator, night: NightRecord, act: Act): string {
  const { ability, deed } = act;
  if (namesTwo(ability)) return night.acts.some((one) => one.deed.movedBy.includes(deed.by)) ? '' : s.inVain.unmoved;
  if (!has(ability, 'block')) return '';
  const target = night.actOf(targetOf(act));
  const stopped = target?.deed.stopped;
  if (target === act) return s.inVain.unmoved;
  if (stopped?.how === 'blocked') return stopped.by === deed.by ? '' : s.inVain.beaten(name(stopped.by));
  if (target && !stopped) return s.inVain.late(name(targetOf(act)));
  // With other effects, the visit isn't wasted on somebody who stays in.
  return ability.effects.length === 1 ? s.inVain.idle(name(targetOf(act))) : '';
}

export function tellDeed(narrator: TownNarrator, night: NightRecord, act: Act): StoryLine {
  const { by, stopped } = act.deed;
  const intent = intentOf(narrator, act);
  if (stopped) return narrator.about(by, intent, whyStopped(narrator, night, act, stopped));
  const { sentences, turn } = tellFindings(narrator, night, act);
  const course = [...detoursOf(narrator, night, act), whyInVain(narrator, night, act)];
  return { ...narrator.about(by, intent, ...course, ...sentences), ...(turn && { turn }) };
}
