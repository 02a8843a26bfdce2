import type { Seat } from '../engine/core';
import type { PhoneTurns } from '../room/device/ports';
import type { SessionCore } from '../room/session/core';
import { reuse } from '../room/view/reuse';
import type { MemberView, PlayView, RoomView } from '../room/view/types';
import type { Preferences } from './platform';

/** Where a shared phone stands in the open phase. */
export interface Sharing {
  /** The member whose secrets are on the screen. Null while it is covered. */
  holder: MemberView | null;
  /** Its owner and the sharers who have seats. Empty once the game is over. */
  people: (MemberView & { hasHadPhone: boolean })[];
}

export interface Shown {
  view: RoomView;
  /** Null unless people share this phone in the present game. */
  sharing: Sharing | null;
}

const phaseIn = ({ stage }: RoomView) => (stage.kind === 'play' ? `${stage.play.id}/${stage.play.now.index}` : '');

/** The phone's owner, and the sharers who have seats. */
const peopleIn = ({ isHost, members }: RoomView) =>
  members.filter(({ isMe, lodger, seat }) => isMe || (isHost && lodger === 'person' && seat !== null));

/** Leaves out what these seats have done in the open phase. They haven't had the phone, so only a clone could have. */
function withoutMovesOf(seats: Seat[], play: PlayView): PlayView {
  if (seats.length === 0) return play;
  const { ballots, ready, chat } = play.now;
  const now = {
    ...play.now,
    ballots: ballots.filter(({ seat }) => !seats.includes(seat)),
    ready: ready.filter((seat) => !seats.includes(seat)),
    chat: chat.filter(({ by, mine }) => mine || !seats.includes(by)),
  };
  return { ...play, now, phases: play.phases.with(-1, now) };
}

/**
 * Decides whose game is shown on a host's phone that friends share in a room with other devices. It shows nobody's
 * secrets until someone takes it, and again from each new phase and each reload.
 */
export class SharedPhone implements PhoneTurns {
  private turn: { key: string; phase: string } | null = null;
  /** Who has taken the phone, in the last phase that anyone did. It outlives a reload. */
  private taken: { phase: string; keys: string[] };
  /** The game in which the phone is shared. If the last sharer's seat goes, it stays covered until its owner takes it. */
  private sharedIn: string | null = null;
  private last: Shown | undefined;
  private readonly preference: string;

  constructor(
    room: string,
    private readonly session: SessionCore,
    private readonly preferences: Preferences,
  ) {
    this.preference = `had-phone:${room}`;
    const [phase = '', ...keys] = preferences.recall(this.preference)?.split(' ') ?? [];
    this.taken = { phase, keys };
  }

  /** Shows the game as this member sees it, until the phase ends or the phone is covered. */
  take(key: string): void {
    const phase = phaseIn(this.session.view());
    this.turn = { key, phase };
    this.taken = { phase, keys: [...new Set([...this.takenIn(phase), key])] };
    this.preferences.remember(this.preference, [phase, ...this.taken.keys].join(' '));
  }

  cover(): void {
    this.turn = null;
    // The phase may have been waiting only for this turn to end.
    this.session.tick();
  }

  hasHadPhone(key: string): boolean {
    const phase = phaseIn(this.session.view());
    return this.takenIn(phase).includes(key) && !(this.turn?.phase === phase && this.turn.key === key);
  }

  waitingSeats(own = this.session.view()): Seat[] {
    const taken = this.takenIn(phaseIn(own));
    return peopleIn(own).flatMap(({ key, seat }) => (seat === null || taken.includes(key) ? [] : seat));
  }

  /** The room is as this device has it, with the host's controls. Only the game is the holder's own. */
  show(): Shown {
    const own = this.session.view();
    if (own.stage.kind !== 'play') return { view: own, sharing: null };
    const { id, now } = own.stage.play;
    const taken = this.takenIn(phaseIn(own));
    const people = now.turn.winner ? [] : peopleIn(own);
    const holder = people.find(({ key }) => key === this.turn?.key && this.turn.phase === phaseIn(own)) ?? null;
    if (peopleIn(own).some(({ isMe }) => !isMe)) this.sharedIn = id;
    else if (holder) this.sharedIn = null;
    if (this.sharedIn !== id) return { view: own, sharing: null };

    const { stage } = holder?.isMe ? own : holder ? this.session.view(holder.key) : this.session.publicView();
    const waiting = now.turn.winner ? [] : this.waitingSeats(own);
    return (this.last = reuse(this.last, {
      view: { ...own, stage: stage.kind === 'play' ? { ...stage, play: withoutMovesOf(waiting, stage.play) } : stage },
      sharing: { holder, people: people.map((one) => ({ ...one, hasHadPhone: taken.includes(one.key) })) },
    }));
  }

  private takenIn(phase: string): string[] {
    return this.taken.phase === phase ? this.taken.keys : [];
  }
}
