/** What each person who plays on this device has been taught of a game. */
import { SvelteMap } from 'svelte/reactivity';
import type { MemberView, RoomView } from '../../../room/view/types';
import { recall, remember } from '../../app/preferences';
import type { RoomHandle } from '../../room/open-room.svelte';

/** These are stored among the ids of the tips that were read. */
const NO_TIPS = '*';
const KNOWS_GAME = '+intro';
const HAS_PLAYED = '+played';
const ASKED_FOR_TIPS = '+tips';

/** What was written since the page loaded. It redraws the screens, and stands in where storage is blocked. */
const written = new SvelteMap<string, { value: string; isStored: boolean }>();
/** For each learner, the tip that was last in sight, and in which phase. */
const lastSeen = new Map<string, { phase: string; id: string }>();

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

  /** Tips end with the first game among people. In Solo, or once asked for, each waits until it has been read. */
  wantsTips(isSolo: boolean): boolean {
    return !this.has(NO_TIPS) && (isSolo || this.has(ASKED_FOR_TIPS) || !this.has(HAS_PLAYED));
  }

  has(mark: string): boolean {
    return this.marks.includes(mark);
  }

  note(mark: string): void {
    if (!this.has(mark)) this.write([...this.marks, mark]);
  }

  /** A tip has come into sight. It counts as read once `reach` is told of another phase. */
  see(id: string, phase: string): void {
    lastSeen.set(this.key, { phase, id });
  }

  reach(phase: string): void {
    const seen = lastSeen.get(this.key);
    if (seen && seen.phase !== phase) this.note(seen.id);
  }

  /** Those that were read come again too, or someone who had read them all would get nothing. */
  restartTips(): void {
    lastSeen.delete(this.key);
    this.write([KNOWS_GAME, ASKED_FOR_TIPS]);
  }

  stopTips = () => this.note(NO_TIPS);
  passIntro = () => this.note(KNOWS_GAME);
  finishGame = () => this.note(HAS_PLAYED);

  private get marks(): string[] {
    const last = written.get(this.key);
    // Storage comes first, since another tab may have changed it.
    const value = last && !last.isStored ? last.value : recall(this.key);
    return value?.split(' ').filter(Boolean) ?? [];
  }

  private write(marks: string[]): void {
    const value = marks.join(' ');
    written.set(this.key, { value, isStored: remember(this.key, value) });
  }
}

/** People who share a phone are known by name, so the next has tips of their own, and none on another evening. */
export function learnerFor(game: string, member: Pick<MemberView, 'lodger' | 'name'> | undefined): Learner {
  const isGuest = member?.lodger === 'person' && member.name !== recall('name');
  return new Learner(game, isGuest ? member.name : undefined);
}

/** Whose screen this is. Null for a watcher, and on a shared phone that nobody has taken. */
export function learnerAt({ stage, members }: RoomView, mode: RoomHandle['mode']): Learner | null {
  if (stage.kind === 'lobby') return mode === 'pass' ? null : new Learner(stage.terms.game);
  if (stage.kind !== 'play' || stage.play.seat === null) return null;
  const player = members.find(({ seat }) => seat === stage.play.seat);
  return learnerFor(stage.terms.game, player);
}
