import * as v from 'valibot';
import { evidenceOf } from '../audit/evidence';
import { findGame, isHost, type Device } from '../device';
import { LIMITS } from '../limits';
import { isBot, isSameLodger } from '../lodgers/identity';
import { lateChat } from '../player/late-talk';
import { latest } from '../memo';
import type { Presence } from '../presence';
import { openPhase, type PhaseRecord, type RoundRecord } from '../record';
import { accessOf, fitsDoor, ownTicket, type Access } from '../renewal';
import { awaitedForDeal, seated, startProblem } from '../seating';
import { roomChat } from '../talk';
import { cleanLine, distinctNames } from '../text';
import type { Entry } from '../wire/entry';
import { hostingView } from './hosting-view';
import { lineView, phaseView, type Sources } from './phase-view';
import { reuse } from './reuse';
import type { PhaseView, PlayView, RoomView, Stage } from './types';

/**
 * Turns the entries that a device holds, and its keys, into what it shows. Whatever has not changed since the last view
 * is the same object in the next.
 */
export class Viewer {
  private readonly closed = new WeakMap<PhaseRecord, { stamp: string; view: PhaseView }>();
  private readonly evidence = latest<PlayView['evidence']>();
  private readonly lastGame = latest<RoomView['lastGame']>();
  private open: PhaseView | undefined;
  private last: RoomView | undefined;

  constructor(
    private readonly device: Device,
    private readonly sources: Sources,
    private readonly presence: () => Presence,
  ) {}

  view(): RoomView {
    return (this.last = reuse(this.last, this.room()));
  }

  private room(): RoomView {
    const { ledger, signer, games } = this.device;
    const { members, rounds } = ledger.record;
    const { roll, hostOnline, skew } = this.presence();
    const round = rounds.at(-1);
    const game = round && findGame(games, round.lobby);
    const seats = round?.table ? round.holders : game ? seated(members, game) : [];
    const names = distinctNames(members.map(({ name }) => name));
    const finished = rounds.slice(0, -1).findLast(({ phases }) => phases.at(-1)?.result.turn.winner);
    const seatOfMember = new Map(round?.holders.map(({ key }, seat) => [key, seat]));
    const access = accessOf(this.device);
    const keys = members.map(({ key }) => key);

    return {
      isHost: isHost(this.device),
      standing: this.standing(access),
      hostOnline,
      skew,
      fork: ledger.fork,
      hosting: hostingView(this.device),
      network: ledger.record.network,
      access,
      round: rounds.length - 1,
      members: members.map(({ key, plays, lodging }, place) => ({
        key,
        name: names[place] ?? '',
        isMe: key === signer.key,
        isHost: key === ledger.host,
        plays,
        seated: seats.some((seat) => seat.key === key),
        seat: seatOfMember.get(key) ?? null,
        lodger: lodging ? (lodging.bot ? 'bot' : 'person') : null,
        online: key === signer.key || roll.members.includes(place),
      })),
      chat: openPhase(round)
        ? []
        : roomChat(ledger, rounds.length - 1).map((line) =>
            lineView(this.sources, line.id, keys.indexOf(line.signer), line.text, line.signer === signer.key),
          ),
      stage: round ? this.stage(round) : { kind: 'searching' },
      lastGame: this.lastGame([finished], () => (finished ? () => this.ending(finished) : null)),
    };
  }

  private standing({ isOutdated }: Access): RoomView['standing'] {
    const { ledger, signer } = this.device;
    const { members, removed } = ledger.record;
    if (removed.includes(signer.key)) return 'removed';
    if (members.some(({ key }) => key === signer.key)) return 'member';
    if (isOutdated) return 'outdated';
    if (members.length >= LIMITS.members && !isHost(this.device)) return 'full';
    const isGood = (join: Entry<'join'>) => fitsDoor(ledger.record, join) || join.ticket === ownTicket(this.device);
    return ledger.find('join').some((join) => join.signer === signer.key && isGood(join)) ? 'knocking' : 'stranger';
  }

  private stage(round: RoundRecord): Stage {
    const { ledger, games } = this.device;
    const { game: id, rules, setup, pace } = round.table ?? round.lobby;
    const terms = { game: id, rules, setup, pace };
    const game = findGame(games, terms);
    if (!game || !v.is(game.setupSchema, setup)) return { kind: 'unsupported' };

    const play = round.table && this.play(round, round.table);
    if (play) return { kind: 'play', terms, play };
    if (round.lobby.starting) return { kind: 'dealing', terms, awaited: awaitedForDeal(ledger, game) };
    const players = seated(ledger.record.members, game).length;
    return { kind: 'lobby', terms, players, problem: startProblem(game, setup, players) };
  }

  private ending(round: RoundRecord) {
    const stage = this.stage(round);
    return stage.kind === 'play' ? stage : null;
  }

  private play(round: RoundRecord, table: Entry<'table'>): PlayView | null {
    const { ledger } = this.device;
    const phases = round.phases.map((phase) => this.phase(phase));
    const now = phases.at(-1);
    if (!now) return null;
    const isMe = ({ key }: { key: string }) => key === this.device.signer.key;
    const seat = round.holders.findIndex(isMe);
    const former = round.handovers.find(({ to }) => isMe(to))?.seat ?? table.seats.findIndex(isMe);
    return {
      id: table.id,
      names: distinctNames(table.seats.map(({ name }) => name)),
      seat: seat < 0 ? null : seat,
      online: this.presence().roll.seats,
      bots: round.holders.flatMap((holder, seat) => (isBot(holder) ? seat : [])),
      phases,
      now,
      // A bot that follows its host to another device is no news.
      handovers: round.handovers
        .filter(({ seat, to }) => !isSameLodger(table.seats[seat], to))
        .map(({ id, phase, seat, to }) => ({ id, phase, seat, to: cleanLine(to.name), isToBot: isBot(to) })),
      formerSeat: seat < 0 && former >= 0 ? former : null,
      unheard: lateChat(ledger, this.sources.reader, round).map(({ text, claim }) => ({ text, claim })),
      evidence: this.evidence([table, now.turn.winner && ledger.size], () => () => evidenceOf(ledger, table)),
    };
  }

  /** A closed phase changes only when one of its entries turns up late, so its view is kept until then. */
  private phase(phase: PhaseRecord): PhaseView {
    if (!phase.closedBy) return (this.open = reuse(this.open, phaseView(this.sources, phase)));
    const { round, phase: index } = phase.result;
    const counts = (['chat', 'note', 'declaration'] as const).map(
      (kind) => this.device.ledger.find(kind, round, index).length,
    );
    const stamp = [
      ...counts,
      this.sources.reader.notesChecked,
      this.device.ledger.record.rounds[round]?.handovers.length,
    ].join();
    const kept = this.closed.get(phase);
    if (kept?.stamp === stamp) return kept.view;
    // What a result lists has reached the host.
    const fresh = phaseView({ ...this.sources, isShared: () => true }, phase);
    const view = reuse(kept?.view ?? (this.open?.index === index ? this.open : null), fresh);
    this.closed.set(phase, { stamp, view });
    return view;
  }
}
