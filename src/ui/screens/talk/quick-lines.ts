/** What a person can say with taps: the claims that bots make and understand, as menus of a few steps. */
import { isOpinion, type Claim, type ClaimWords, type Opinion, type Seat } from '../../../engine/core';
import type { Line, PhaseView } from '../../../room/view/types';

export const KINDS = ['suspect', 'trust', 'why', 'role', 'checked', 'plan', 'pass'] as const satisfies Claim['kind'][];
export type Kind = (typeof KINDS)[number];

/** A button. It leads to the `next` ones if there are any, and otherwise says its claim. */
export interface Option {
  /** Its label is this seat's name, or else its claim. */
  seat?: Seat;
  claim: Claim;
  next?: Option[];
}

export interface Table {
  words: ClaimWords;
  /** How many seats there are, with those who are out. */
  seats: number;
  speaker: Seat;
  /** Those who are in the talk. */
  speakers: readonly Seat[];
  /** Those of whom a line can be said. See `subjectsIn`. */
  subjects: readonly Seat[];
  /** False in a game of format 1, where an older app would drop a reason, a "Why?" or a pass. */
  hasReasons: boolean;
}

/** Those who are in the talk, or while one player has the floor, those who last were. */
export const subjectsIn = (phases: readonly Pick<PhaseView, 'turn'>[]): Seat[] =>
  phases.findLast(({ turn }) => turn.speakers.length > 1)?.turn.speakers ?? [];

/** Stands for the third player in a reason, until one is chosen. No seat has this number. */
export const SOMEONE: Seat = -1;

/** An opinion as it is, and then with each reason that can back it. */
function withReasons(table: Table, opinion: Opinion): Option[] {
  const subject = opinion.kind === 'pass' ? null : opinion.seat;
  const thirds = [...Array(table.seats).keys()].filter((seat) => seat !== subject && seat !== table.speaker);
  const reasoned = table.words.reasons
    .filter(({ backs }) => backs === opinion.kind)
    .map(({ kind, needsSeat }): Option => {
      if (!needsSeat) return { claim: { ...opinion, because: { kind } } };
      const naming = (seat: Seat) => ({ ...opinion, because: { kind, seat } });
      return { claim: naming(SOMEONE), next: thirds.map((seat) => ({ seat, claim: naming(seat) })) };
    });
  return [{ claim: opinion }, ...reasoned];
}

/** The first step of one kind of line. It is empty if this game has no such lines. */
export function optionsOf(table: Table, kind: Kind): Option[] {
  const { words, hasReasons } = table;
  const others = (kind === 'why' ? table.speakers : table.subjects).filter((seat) => seat !== table.speaker);
  switch (kind) {
    case 'role':
      return words.roles.map((role) => ({ claim: { kind, role } }));
    case 'plan':
      return words.plans.map((plan) => ({ claim: { kind, do: plan } }));
    case 'why':
      return hasReasons ? others.map((seat) => ({ seat, claim: { kind, seat } })) : [];
    case 'pass':
      return hasReasons ? withReasons(table, { kind }) : [];
    case 'checked':
      return others.flatMap((seat) => {
        const next = words.sides.map((side) => ({ claim: { kind, seat, side } }));
        return next[0] ? { seat, claim: next[0].claim, next } : [];
      });
    default:
      return others.map((seat) => {
        const claim = { kind, seat };
        return hasReasons ? { seat, claim, next: withReasons(table, claim) } : { seat, claim };
      });
  }
}

/**
 * The ids of a phase's lines on which "Why?" is offered. The question goes to a seat and not to a line, so it is
 * offered on each seat's latest opinion, unless the speaker has asked since or that opinion is their answer.
 */
export function askableLines(chat: readonly Line[], { speaker, speakers, hasReasons }: Table): string[] {
  const latest = new Map<Seat, string>();
  for (const { id, by, claim } of hasReasons ? chat : []) {
    if (claim?.kind === 'why' && by === speaker) latest.delete(claim.seat);
    if (!claim || !isOpinion(claim) || by === speaker || !speakers.includes(by)) continue;
    if (claim.to === speaker) latest.delete(by);
    else latest.set(by, id);
  }
  return [...latest.values()];
}
