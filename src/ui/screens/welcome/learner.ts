/** What each person who plays on this device has been taught of a game. */
import { SvelteMap } from 'svelte/reactivity';
import type { MemberView } from '../../../room/view/types';
import { recall, remember } from '../../app/preferences';

/** These are stored among the ids of the tips that were read. */
const NO_TIPS = '*';
const KNOWS_GAME = '+intro';
const HAS_PLAYED = '+played';

/** What was stored since the page loaded. It redraws the screens, and stands in where storage is blocked. */
const stored = new SvelteMap<string, string>();

export class Learner {
  /** The name of the preference. */
  readonly key: string;

  /** `guest` names someone who borrows this device. Without it, this is the device's owner. */
  constructor(game: string, guest?: string) {
    this.key = guest === undefined ? `tips:${game}` : `tips:${game}:${guest}`;
  }

  /** Whether the cards that introduce the game should open unasked. */
  get needsIntro(): boolean {
    return ![KNOWS_GAME, HAS_PLAYED, NO_TIPS].some((mark) => this.has(mark));
  }

  /** Tips end with the first game among people. Solo is for learning, so there each waits until it has been read. */
  wantsTips(isSolo: boolean): boolean {
    return !this.has(NO_TIPS) && (isSolo || !this.has(HAS_PLAYED));
  }

  has(mark: string): boolean {
    return this.marks.includes(mark);
  }

  note(mark: string): void {
    if (this.has(mark)) return;
    const value = [...this.marks, mark].join(' ');
    stored.set(this.key, value);
    remember(this.key, value);
  }

  stopTips = () => this.note(NO_TIPS);
  passIntro = () => this.note(KNOWS_GAME);
  finishGame = () => this.note(HAS_PLAYED);

  private get marks(): string[] {
    // Another tab may have stored more.
    const both = `${stored.get(this.key) ?? ''} ${recall(this.key) ?? ''}`;
    return [...new Set(both.split(' '))].filter(Boolean);
  }
}

/** People who share a phone are known by name, so the next has tips of their own, and none on another evening. */
export function learnerFor(game: string, member: Pick<MemberView, 'lodger' | 'name'> | undefined): Learner {
  const isGuest = member?.lodger === 'person' && member.name !== recall('name');
  return new Learner(game, isGuest ? member.name : undefined);
}
