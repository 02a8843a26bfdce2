import * as v from 'valibot';
import type { StoredGames } from '../checkpoints/archive';
import { accessOf } from '../device/access';
import { directsDealer, findGame, isHost, type Device } from '../device/device';
import { evidenceOf, tablesCalledOff } from '../device/evidence';
import type { Presence } from '../device/presence';
import { lateChat } from '../player/late-talk';
import { Reader } from '../player/reader';
import { pendingTerms } from '../record/commands';
import { organiserOf } from '../record/dealers';
import { joinRequests } from '../record/joins';
import { nextMaster } from '../record/master';
import { latest, weakMemo } from '../record/memo';
import { finalResult, heldRounds, openPhase, type PhaseRecord, type RoundRecord } from '../record/record';
import { awaitedForDeal, isBot, isNobody, isSameLocalPlayer, seated, startProblem } from '../record/seating';
import { roomChat } from '../record/talk';
import { droppedEndpoints } from '../reminders/dropped';
import { creditedPeople } from '../scores/people';
import { highlightsOf } from '../scores/totals';
import type { Entry, Holder } from '../wire/entry';
import { LIMITS } from '../wire/limits';
import { cleanLine, cleanPost, mastersName, shownName, shownNames } from '../wire/text';
import { webAddress } from '../wire/web-address';
import { commandsView, dealersIn, dealingOf } from './dealer-view';
import { hostingView } from './hosting-view';
import { membershipOf } from './membership';
import { OverviewMaker } from './overview';
import { lineView, phaseView, type Sources } from './phase-view';
import { reuse } from './reuse';
import { ownPrediction, scoresViewer } from './scores-view';
import type { Character, Ending, Line, MemberView, PhaseView, PlayView, RoomView, Stage } from './types';

const characters = weakMemo<Character>();

const characterOf = (holder: Holder) =>
  characters(holder, () => ({ portrait: holder.portrait ?? null, about: cleanPost(holder.about ?? '') }));

/**
 * Turns the entries that a device holds, and its keys, into what it shows. Whatever has not changed since the last view
 * is the same object in the next.
 */
export class Viewer {
  private readonly closed = new WeakMap<PhaseRecord, { fingerprint: string; view: PhaseView }>();
  private readonly evidence = latest<PlayView['evidence']>();
  private readonly lastGame = latest<RoomView['lastGame']>();
  private readonly abandonedEvidence = latest<PlayView['evidence']>();
  private readonly roomLines = latest<{ line: Line; order: number }[]>();
  private readonly overviews: OverviewMaker;
  private readonly scores: () => RoomView['scores'];
  private open: PhaseView | undefined;
  private last: RoomView | undefined;

  constructor(
    private readonly device: Device,
    private readonly sources: Sources,
    private readonly presence: () => Presence,
  ) {
    this.overviews = new OverviewMaker(sources);
    this.scores = scoresViewer(device);
  }

  view(): RoomView {
    return (this.last = reuse(this.last, this.room()));
  }

  /** How an earlier game ended. `stored` is null for a game that has not been archived. */
  pastGame(stored: StoredGames | null, round: number): Ending | null {
    const ledger = stored ? this.device.ledger.reopen(stored) : this.device.ledger;
    const device = { ...this.device, ledger };
    const sources = { ledger, reader: new Reader(device, () => undefined), isShared: () => true };
    const played = ledger.record.rounds[round];
    return played ? new Viewer(device, sources, this.presence).ending(played) : null;
  }

  private lastArchived(): RoomView['lastGame'] {
    const past = this.device.ledger.lastArchived;
    const last = past?.games.at(-1);
    return last ? () => this.pastGame(past, last.round) : null;
  }

  private room(): RoomView {
    const { ledger, signer, games } = this.device;
    const { members, left, rounds } = ledger.record;
    const { online, hostOnline, skew, isClockInDoubt = false } = this.presence();
    const round = rounds.at(-1);
    const game = round && findGame(games, round.lobby);
    const seats = round?.table ? round.holders : game ? seated(members, game) : [];
    const names = shownNames(members);
    const finished = heldRounds(ledger.record).slice(0, -1).findLast(finalResult);
    const seatOfMember = new Map(round?.holders.map(({ key }, seat) => [key, seat]));
    const access = accessOf(this.device);
    const isOrganiser = ledger.record.organiser ? directsDealer(this.device) : isHost(this.device);
    const waiting = isOrganiser && members.length >= LIMITS.members ? joinRequests(ledger) : [];
    const memberViews = members.map(({ key, name, plays, lodging, dealer }, place): MemberView => ({
      key,
      name: names[place] ?? '',
      givenName: cleanLine(name),
      character: characterOf(members[place] as Holder),
      isMe: key === signer.key,
      isHost: key === ledger.host,
      isOrganiser: key === organiserOf(ledger.record),
      dealer: dealer ?? null,
      plays,
      seated: seats.some((seat) => seat.key === key),
      seat: seatOfMember.get(key) ?? null,
      lodger: lodging ? (lodging.bot ? 'bot' : 'person') : null,
      online: key === signer.key || online.members.includes(place),
    }));

    const masterKey = nextMaster(ledger.record)?.key;
    const master = memberViews.find(({ key }) => key === masterKey);

    return {
      isHost: isHost(this.device),
      isOrganiser,
      master: master ? { key: master.key, name: master.name, isMe: master.isMe } : null,
      ...dealersIn(this.device, memberViews),
      dealing: dealingOf(this.device),
      commands: commandsView(this.device, this.sources.isShared),
      hostDealt: !!round?.table && (!round.table.dealer || round.inherited !== null),
      droppedEndpoints: droppedEndpoints(ledger),
      ...membershipOf(this.device, access, this.sources.isShared),
      format: ledger.format,
      needsUpdate: ledger.newerFormat !== null,
      hostOnline,
      skew,
      isClockInDoubt,
      fork: ledger.fork,
      hosting: hostingView(this.device, this.sources.hold?.() ?? null),
      network: ledger.record.network,
      call: webAddress(ledger.record.call ?? '')?.href ?? null,
      access,
      round: rounds.length - 1,
      members: memberViews,
      left: left.map(({ key, name }) => ({ key, name: shownName(name) })),
      waiting: waiting.map(({ signer, name }) => ({ key: signer, name: shownName(name) })),
      abandoned: this.abandoned(),
      calledOff: tablesCalledOff(ledger, rounds.length - 1).length,
      chat: round ? this.chat(round, 'since') : [],
      scores: this.scores(),
      stage:
        ledger.newerFormat === 'chain' ? { kind: 'unsupported' } : round ? this.stage(round) : { kind: 'searching' },
      lastGame: this.lastGame([finished, ledger.lastArchived], () =>
        finished ? () => this.ending(finished) : this.lastArchived(),
      ),
    };
  }

  /** A round's talk outside play: what came before its game, or what has been said since. */
  private chat(round: RoundRecord, when: 'before' | 'since'): Line[] {
    const { ledger, signer } = this.device;
    const { members, left } = ledger.record;
    const number = round.lobby.round;
    const lines = this.roomLines([number, ledger.find('chat', number).length, members, left], () => {
      const authors = [...members, ...left].map(({ key }) => key);
      return roomChat(ledger, number).map(({ signer: author, order, claim, ...post }) => ({
        line: lineView(this.sources, post, authors.indexOf(author), author === signer.key),
        order,
      }));
    });
    const lastBefore = openPhase(round) ? Infinity : (finalResult(round)?.lobbyChat ?? -1);
    return lines
      .filter(({ order }) => order <= lastBefore === (when === 'before'))
      .map(({ line }) => (line.mine ? { ...line, waiting: !this.sources.isShared(line.id) } : line));
  }

  private abandoned(): RoomView['abandoned'] {
    const { ledger, signer } = this.device;
    const rounds = heldRounds(ledger.record);
    const round = rounds.findLast((one) => one.phases.length > 0 && (one !== rounds.at(-1) || !openPhase(one)));
    if (!round?.table || finalResult(round)) return null;
    const { table, holders } = round;
    return {
      id: table.id,
      round: table.round,
      wasSeated: holders.some(({ key }) => key === signer.key),
      evidence: this.abandonedEvidence([table], () => () => evidenceOf(ledger, table)),
    };
  }

  private vacancies({ table, holders, handovers }: RoundRecord): PlayView['vacancies'] {
    const { members, removed } = this.device.ledger.record;
    return holders.flatMap((holder, seat) => {
      if (!isNobody(holder)) return [];
      const substitute = handovers.findLast((one) => one.seat === seat && !isNobody(one.to))?.to;
      const key = (substitute ?? table?.seats[seat])?.key ?? '';
      const name = substitute ? shownName(substitute.name) : (shownNames(table?.seats ?? [])[seat] ?? '');
      const isBack = members.some((member) => member.key === key);
      return { seat, key, name, cause: isBack ? null : removed.includes(key) ? 'removed' : 'left' };
    });
  }

  private stage(round: RoundRecord): Stage {
    const { ledger, games } = this.device;
    // The organiser sees each change of the terms at once, so that the next tap builds on it.
    const pending = directsDealer(this.device) ? pendingTerms(ledger) : undefined;
    const { game: id, rules, setup, pace } = round.table ?? pending ?? round.lobby;
    const terms = { game: id, rules, setup, pace };
    const game = findGame(games, terms);
    if (!game || !v.is(game.setupSchema, setup)) return { kind: 'unsupported' };

    const play = round.table && this.play(round, round.table);
    // Every seat is sent a sealed part, so if this seat's can't be read, it is in a newer format.
    if (play && play.seat !== null && play.now.view === null) return { kind: 'unsupported' };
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
    const { master } = table;
    const [referee, last] = [this.sources.reader.master(round), round.phases.at(-1)];
    return {
      id: table.id,
      names: shownNames(table.seats),
      setup: table.setup,
      characters: table.seats.map(characterOf),
      master: master ? { key: master.key, name: mastersName(table.seats, master.name), isMe: isMe(master) } : null,
      overview: referee && last ? this.overviews.overview(referee, last) : null,
      seat: seat < 0 ? null : seat,
      online: this.presence().online.seats,
      bots: round.holders.flatMap((holder, seat) => (isBot(holder) ? seat : [])),
      vacancies: this.vacancies(round),
      lobbyChat: this.chat(round, 'before'),
      afterChat: now.turn.winner ? this.chat(round, 'since') : [],
      roomNames: [...shownNames(ledger.record.members), ...shownNames(ledger.record.left)],
      isChatMixed: now.turn.winner !== null && finalResult(round)?.lobbyChat === undefined,
      phases,
      now,
      // A bot that merely moved to a new host's device is not shown as a handover.
      handovers: round.handovers
        .filter(({ seat, to }) => !isSameLocalPlayer(table.seats[seat], to))
        .map(({ id, phase, seat, to }) => ({ id, phase, seat, to: cleanLine(to.name), isToBot: isBot(to) })),
      formerSeat: seat < 0 && former >= 0 ? former : null,
      unheard: lateChat(ledger, this.sources.reader, round).map(({ text, claim }) => ({ text, claim })),
      prediction: ownPrediction(this.sources, round),
      highlights: highlightsOf(round, this.device.games),
      credited: now.turn.winner ? creditedPeople(round) : [],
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
    const fingerprint = [
      ...counts,
      this.sources.reader.notes.checked,
      this.device.ledger.record.rounds[round]?.handovers.length,
    ].join();
    const kept = this.closed.get(phase);
    if (kept?.fingerprint === fingerprint) return kept.view;
    // A closed phase shows only talk that its closing result lists, so all of it has reached the host.
    const fresh = phaseView({ ...this.sources, isShared: () => true }, phase);
    const view = reuse(kept?.view ?? (this.open?.index === index ? this.open : null), fresh);
    this.closed.set(phase, { fingerprint, view });
    return view;
  }
}
