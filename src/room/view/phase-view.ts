import { lazy } from '../../crypto/lazy';
import { ballotsIn, enqueue, isBallot, type Declaration, type Seat } from '../../engine/core';
import type { Hold } from '../host/holds';
import type { Ledger } from '../ledger';
import type { PrivatePost } from '../player/note-reader';
import type { Reader, Stated, Voice } from '../player/reader';
import { weakMemo } from '../record/memo';
import { readySeats, type PhaseRecord } from '../record/record';
import { isOpenIn, phaseChat, phaseNotes, type SeatLine } from '../record/talk';
import { openVerdict, type Says } from '../wire/declaration';
import { MASTER, type Channel } from '../wire/post';
import { cleanPost } from '../wire/text';
import type { Declared, Line, PhaseView, Progress, ThreadLine, VoiceView } from './types';

export interface Sources {
  ledger: Ledger;
  reader: Reader;
  isShared(id: string): boolean;
  hold?(): Hold | null;
  /** Whether a seat's "ready" has been tapped, but is being delayed for a moment. */
  isGettingReady?(phase: PhaseRecord, seat: Seat): boolean;
}

type Post = Pick<SeatLine, 'id' | 'text' | 'claim' | 'reply' | 'time' | 'again'>;

export function lineView(
  sources: Sources,
  { id, text, claim, reply, time, again }: Post,
  by: number,
  mine: boolean,
): Line {
  const line: Line = { id, by, text: cleanPost(text), mine, waiting: mine && !sources.isShared(id) };
  if (claim) line.claim = claim;
  if (reply) line.reply = reply;
  if (again) line.again = again;
  if (time) line.time = time;
  return line;
}

const privateLine = (sources: Sources, post: PrivatePost): Line => ({
  ...lineView(sources, post, post.master ? MASTER : post.seat, post.isMine),
  ...(post.ids.length > 1 && { parts: post.ids }),
  waiting: post.isMine && post.ids.some((id) => !sources.isShared(id)),
});

function threadLine(sources: Sources, post: PrivatePost): ThreadLine {
  const line = { ...privateLine(sources, post), with: post.seat };
  return post.master === 'warns' ? { ...line, isWarning: true } : line;
}

/** Lines as all but their authors see them. The players of one device, such as its bots, share these. */
const othersLines = weakMemo<Line[]>();

/** Each line is cleaned once, since a busy phase's list is built again with every new one. */
const othersLine = weakMemo<Line>();

function chatView(sources: Sources, phase: PhaseRecord, isMine: (by: number) => boolean): Line[] {
  const said = phaseChat(sources.ledger, phase);
  const { announcements = [] } = phase.result;
  const lines = othersLines(said, () => [
    ...announcements.map((one) => othersLine(one, () => lineView(sources, one, MASTER, false))),
    ...said.map((one) => othersLine(sources.ledger.get(one.id) ?? one, () => lineView(sources, one, one.seat, false))),
  ]);
  return lines.map((line) => (isMine(line.by) ? { ...line, mine: true, waiting: !sources.isShared(line.id) } : line));
}

const isAlive = (progress: Progress) => ['saved', 'sent', 'accepted'].includes(progress);

export function phaseView(sources: Sources, phase: PhaseRecord): PhaseView {
  const { ledger, reader } = sources;
  const { result, closedBy } = phase;
  const hand = reader.hand(phase);
  const next = ledger.record.rounds[result.round]?.phases[result.phase + 1];
  /**
   * What the host says counted in a closed phase. A member who has moved to a new browser may lack their own
   * declarations.
   */
  const stood = next && reader.hands(next)[0]?.part.stood;
  const receipts = new Map(phase.receipts.map((receipt) => [receipt.declaration, receipt]));

  function progressOf({ id, statement }: Stated): Progress {
    const receipt = receipts.get(id);
    const verdict = receipt && openVerdict(statement, receipt);
    return verdict ?? (closedBy ? 'late' : sources.isShared(id) ? 'sent' : 'saved');
  }

  function voiceView(voice: Voice): VoiceView {
    // Leaves out declarations that the host found not to be this player's: a former holder's, or ones from a losing
    // branch.
    const declared = reader.declared(phase, voice.seat).filter((stated) => progressOf(stated) !== 'not-yours');
    const moves = stood?.flatMap(({ seat, move }) => (seat === voice.seat ? { move } : [])) ?? [];
    function slot<T>(valueOf: (says: Says) => T | undefined): Declared<T> {
      const all = declared.flatMap((stated) => {
        const value = valueOf(stated.statement.says);
        return value === undefined ? [] : { value, progress: progressOf(stated) };
      });
      const stands =
        moves.map(valueOf).find((value) => value !== undefined) ??
        all.findLast(({ progress }) => progress === 'accepted')?.value ??
        null;
      const last = all.at(-1) ?? null;
      return { last, stands, chosen: last && isAlive(last.progress) ? last.value : stands };
    }
    const ready = slot((says) => ('ready' in says ? says.ready : undefined));
    return {
      seat: voice.seat,
      menu: voice.menu,
      ballot: slot((says) => ('move' in says && isBallot(says.move) ? says.move : undefined)),
      action: slot((says) => ('move' in says && !isBallot(says.move) ? says.move : undefined)),
      ready: sources.isGettingReady?.(phase, voice.seat) ? { ...ready, chosen: true } : ready,
    };
  }

  // A pick shows as soon as it arrives, so a faction can agree while the host is away.
  const picks = reader
    .picks(phase)
    .filter((pick) => isAlive(progressOf(pick)))
    .reduce<Declaration[]>(
      (queue, { seat, statement: { says } }) => ('move' in says ? enqueue(queue, { seat, move: says.move }) : queue),
      [],
    );
  const ballots = phase.receipts.reduce<Declaration[]>(
    (queue, { seat, vote }) => (vote === undefined ? queue : enqueue(queue, { seat, move: { vote } })),
    [],
  );
  const voices = (hand?.voices ?? []).toSorted((a, b) => Number(b.seat === hand?.seat) - Number(a.seat === hand?.seat));
  const round = ledger.record.rounds[result.round];
  const isMaster = !!round && reader.master(round) !== null;
  const isMine = (by: number) => (by === MASTER ? isMaster : voices.some((voice) => voice.seat === by));
  const chat = lazy(() => chatView(sources, phase, isMine));
  const posts = reader.notes.posts(phase, phaseNotes(ledger, phase));
  const postsIn = (channel: Channel) => posts.filter((post) => post.channel === channel && !post.prediction);
  // A closed phase's chat is built only when someone reads it, which in a long game is seldom.
  if (!closedBy) chat();

  const view: PhaseView = {
    index: result.phase,
    turn: result.turn,
    board: result.board,
    news: result.news,
    view: hand?.part.view ?? null,
    notices: hand?.part.notices ?? [],
    voices: voices.map(voiceView),
    inFaction: Boolean(hand?.faction),
    picks: picks.flatMap(({ seat, move }) => (isBallot(move) ? [] : { seat, action: move })),
    ballots: ballotsIn(ballots).flatMap(({ seat, move: { vote } }) => (vote === null ? [] : { seat, vote })),
    ready: readySeats(phase),
    get chat() {
      return chat();
    },
    notes: postsIn('notes').map((post) => privateLine(sources, post)),
    isDead: hand?.part.dead !== undefined,
    deadMayTalk: isOpenIn(phase, 'dead'),
    dead: postsIn('dead').map((post) => privateLine(sources, post)),
    threads: postsIn('master').map((post) => threadLine(sources, post)),
    opened: result.opened ?? null,
    timer: phase.timer,
  };
  // The view's `chat` keeps this function's variables alive, and a dealer must be able to let go of the receipts.
  receipts.clear();
  return view;
}
