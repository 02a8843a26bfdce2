import type { Ability, Finding, NoticeOf, Place, Role, Side } from '../../../../../engine/cabin';
import type { Seat } from '../../../../../engine/core';

/** Puts the parts of a finding into words. */
export interface Say {
  name(seat: Seat): string;
  names(seats: Seat[]): string;
  role(role: Role, side: Side | null): string;
  action(action: Ability): string;
  /** An action with its target. */
  move(move: { do: Ability | null; on: Seat | null }): string;
}

type Findings = { [T in Finding['type']]: (finding: NoticeOf[T], say: Say) => string };

const WENT: Record<Place, string> = {
  home: 'Your target stayed in the house.',
  junkyard: 'Your target went to the junkyard.',
  garage: 'Your target went to the garage.',
  bus: 'Your target went to the bus.',
  outside: 'Your target went somewhere outside.',
  visit: 'Your target went to see someone.',
  forest: 'Your target went into the forest.',
};

/** A chosen target is "your target" and never a name, since it may have been changed in secret. Screens add whom the player named. */
export const findings: Findings = {
  went: ({ place, to }, say) => (to === null ? WENT[place] : `Your target went to see ${say.name(to)}.`),
  intent: (intent, say) =>
    intent.do ? `Your target’s plan: ${say.move(intent)}.` : 'Your target had no plan for the day.',
  watched({ left, visitors }, say) {
    const seen = visitors.length > 0 ? `Caught on camera: ${say.names(visitors)}.` : 'Nobody came.';
    return left === null ? seen : `${left ? 'Your target left the house.' : WENT.home} ${seen}`;
  },
  trapped: ({ was }) =>
    was ? 'A trap did reach the one you visited.' : 'You recall no sign of a trap on yesterday’s visit.',
  fact: (fact, say) =>
    'role' in fact
      ? `${say.name(fact.who)} opens up. Role: ${say.role(fact.role, fact.side)}.`
      : `${say.name(fact.who)} opens up. On day ${fact.day}: ${say.move(fact)}.`,
  rummaged: ({ who, do: deed }, say) =>
    deed
      ? `${say.name(who)} has at some time done this: ${say.action(deed)}.`
      : `${say.name(who)} has done nothing so far.`,
  overheard: ({ who, do: deed }, say) =>
    deed ? `${say.name(who)} did this yesterday: ${say.action(deed)}.` : `${say.name(who)} did nothing yesterday.`,
};
