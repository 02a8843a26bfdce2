import { randomBytes } from '../../crypto/bytes';
import { seededDice } from '../../crypto/dice';
import { isBallot, type Bot, type Choice, type Intent, type Seat } from '../../engine/core';
import { isHost, RoomError, type Device } from '../device/device';
import { isDue } from '../device/due';
import type { PhoneTurns } from '../device/ports';
import { openPhase, readySeats, type PhaseRecord, type RoundRecord } from '../record/record';
import { isBot, isOnePhone, isPerson, isSharer } from '../record/seating';
import { phaseChat } from '../record/talk';
import { fitTo, isAnswer } from './bot-talk';
import { besideCloner, inPersonsManner, throughVoice } from './clone-voice';
import type { LocalPlayer, LocalPlayers } from './local-players';
import { saltOf, sightOf, withoutUnshown, type Unshown } from './sight';

type Span = readonly [min: number, max: number];
/** Bots pause before they move, equally long whatever their role, so that people can follow them and get a word in. */
const FIRST_THOUGHT_MS: Span = [2000, 8000];
const NEXT_THOUGHT_MS: Span = [1000, 3000];
const ANSWER_MS: Span = [600, 1500];
/** A clone in a person's seat takes as long as a person's taps would. */
const PERSONS_ANSWER_MS: Span = [4000, 8000];
/** How many times in a phase a bot may move or speak. After that it still answers "Why?". */
const MAX_TURNS = 8;

type Speaker = Omit<LocalPlayer, 'holder'>;

/**
 * A bot's progress with one seat in the open phase. Each seat is timed separately: two that moved together would expose
 * a clone.
 */
interface VoiceState {
  bot: Speaker;
  voice: Seat;
  /** The last ballot that the bot cast. If a person then casts another for their clone, the bot leaves it alone. */
  ballot?: Choice | null;
  /** How many lines the bot has said. Any more in this seat's name are a person's, for their clone. */
  lines: number;
  dueAt: number;
  thoughts: number;
  turns: number;
  /** How many times it has been asked "Why?". */
  askings: number;
  /** The phase's fingerprint when the bot last found nothing to do. It doesn't think again until that changes. */
  idleAt: string | null;
}

export type BotFinder = (game: string) => Bot;

const awaitedPeople = ({ holders }: RoundRecord, { result }: PhaseRecord) =>
  result.turn.awaited.filter((seat) => isPerson(holders[seat]));

const isAction = (intent: Intent) => 'move' in intent && !isBallot(intent.move);

/**
 * Plays the bots on the host's device. On any device, it also plays a clone in a bot's seat, which has to look like a
 * bot. It keeps only their timing, so a reload loses nothing but a pause.
 */
export class Bots {
  /** The table id of the game in which bots no longer pause. */
  private hurriedIn: string | null = null;
  /** On one phone, the last phase whose ballots have been shown. */
  private ballotsShownIn: PhaseRecord | undefined;
  private epoch = '';
  private readonly voiceStates = new Map<Seat, VoiceState>();
  private readonly dice = seededDice(randomBytes(32));

  constructor(
    private readonly device: Device,
    private readonly localPlayers: LocalPlayers,
    /** The member whose device this is. */
    private readonly owner: Speaker,
    private readonly botFor: BotFinder,
    private readonly phone: PhoneTurns,
  ) {}

  /** Lets one bot think, if any is due, and returns whether one did. */
  async step(): Promise<boolean> {
    const now = this.isHurried() ? Infinity : this.device.now();
    const [next] = this.pendingVoices()
      .filter(
        (state) => isDue(state.dueAt, now, FIRST_THOUGHT_MS[1]) && (this.cloneTimingOf(state)?.isBallotDue() ?? true),
      )
      .sort((a, b) => a.thoughts - b.thoughts || a.dueAt - b.dueAt);
    if (next) await this.think(next);
    return next !== undefined;
  }

  /** Lets every bot move now, because the phase is about to be closed. */
  async finish(): Promise<void> {
    const waiting: VoiceState[] = [];
    for (const state of this.pendingVoices().sort((a, b) => a.dueAt - b.dueAt)) {
      await this.think(state);
      if (state.ballot === undefined) waiting.push(state);
    }
    // Those who are slow to accuse may have been waiting for the others to speak.
    for (const state of this.pendingVoices())
      if (state.idleAt !== null && waiting.includes(state)) await this.think(state);
  }

  hurry(): void {
    this.hurriedIn = this.round?.table?.id ?? null;
    this.voiceStates.clear();
  }

  /** On one phone, ballots are hidden from the bots too until this is called in their phase. */
  showBallots(index: number): void {
    this.ballotsShownIn = this.round?.phases[index];
  }

  private get round(): RoundRecord | undefined {
    return this.device.ledger.record.rounds.at(-1);
  }

  /** The people on this device whose clones it plays. */
  private get people(): Speaker[] {
    const others = isHost(this.device) ? this.localPlayers.all() : [];
    return [this.owner, ...others.filter(({ holder }) => isSharer(holder))];
  }

  /** Bots stop pausing when asked to, or once every person is ready. */
  private isHurried(): boolean {
    const { round } = this;
    const phase = openPhase(round);
    if (!round || !phase) return false;
    const ready = readySeats(phase);
    const people = awaitedPeople(round, phase);
    return round.table?.id === this.hurriedIn || (people.length > 0 && people.every((seat) => ready.includes(seat)));
  }

  private unshownIn(phase: PhaseRecord): Unshown {
    const { device, round } = this;
    if (!isHost(device) || !round?.holders.some(isSharer)) return { ballots: [], claims: [] };
    if (device.isAlone) return { ballots: this.ballotsShownIn === phase ? [] : [...round.holders.keys()], claims: [] };
    const waiting = this.phone.waitingSeats();
    return { ballots: waiting, claims: waiting };
  }

  /** A string that changes whenever a bot could have something new to see: a receipt, a line, or what was unshown. */
  private fingerprintOf(phase: PhaseRecord): string {
    const lines = this.device.ledger.find('chat', phase.result.round, phase.result.phase);
    return [phase.receipts.length, lines.length, this.unshownIn(phase).ballots.length].join();
  }

  private cloneTimingOf({ bot, voice }: VoiceState) {
    const phase = openPhase(this.round);
    return phase ? bot.player.cloneTimingOf(phase, voice) : null;
  }

  private after([min, max]: Span): number {
    return this.device.now() + min + this.dice.roll(max - min);
  }

  /** The seats played by bots that have something new to think about. */
  private pendingVoices(): VoiceState[] {
    const phase = openPhase(this.round);
    if (!phase) return [];
    const epoch = phase.epochs.at(-1)?.entry.id ?? '';
    if (epoch !== this.epoch) this.voiceStates.clear();
    this.epoch = epoch;
    const bots = isHost(this.device) ? this.localPlayers.all().filter(({ holder }) => isBot(holder)) : [];
    const { people } = this;
    for (const bot of [...bots, ...people]) {
      for (const { seat: voice } of bot.reader.hand(phase)?.voices ?? []) {
        const isSpokenByPerson = people.includes(bot) && !this.round?.holders[voice]?.lodging?.bot;
        if (isSpokenByPerson || this.voiceStates.has(voice)) continue;
        const dueAt = this.after(FIRST_THOUGHT_MS);
        this.voiceStates.set(voice, { bot, voice, lines: 0, dueAt, thoughts: 0, turns: 0, askings: 0, idleAt: null });
      }
    }
    if (this.voiceStates.size === 0) return [];
    this.noteAskings(phase);
    const fingerprint = this.fingerprintOf(phase);
    return [...this.voiceStates.values()].filter(({ idleAt }) => idleAt !== fingerprint);
  }

  /** A bot that is asked "Why?" thinks after a short pause: no later, and not in the same instant either. */
  private noteAskings(phase: PhaseRecord): void {
    const askings = new Map<Seat, number>();
    for (const { claim } of phaseChat(this.device.ledger, phase)) {
      if (claim?.kind === 'why') askings.set(claim.seat, (askings.get(claim.seat) ?? 0) + 1);
    }
    for (const [seat, count] of askings) {
      const state = this.voiceStates.get(seat);
      if (!state || count <= state.askings) continue;
      state.askings = count;
      const dueAt = this.after(ANSWER_MS);
      if (this.cloneTimingOf(state)) state.dueAt = this.after(PERSONS_ANSWER_MS);
      else state.dueAt = state.dueAt > this.device.now() ? Math.min(state.dueAt, dueAt) : dueAt;
    }
  }

  private async think(state: VoiceState): Promise<void> {
    const { viewer, player } = state.bot;
    const { round } = this;
    const phase = openPhase(round);
    if (!round?.table || !phase) return;
    const mind = this.botFor(round.table.game);
    const fingerprint = this.fingerprintOf(phase);
    const { stage } = viewer.view();
    state.thoughts++;
    state.dueAt = this.after(NEXT_THOUGHT_MS);
    // Set first, so that a bot that throws is not asked again about the same position. It is cleared below if the bot
    // acts.
    state.idleAt = fingerprint;
    if (stage.kind !== 'play' || stage.play.seat === null) return;

    const { seat, phases, now } = stage.play;
    const voice = now.voices.find((one) => one.seat === state.voice);
    const isShared = this.people.includes(state.bot);
    const steering = {
      hasVoted: isShared && (voice?.ballot.last?.value.vote ?? null) !== (state.ballot ?? null),
      hasSpoken: isShared && now.chat.filter(({ by, again }) => by === state.voice && !again).length > state.lines,
    };
    const seen = withoutUnshown(sightOf(seat, stage.terms.setup, phases), this.unshownIn(phase));
    const sight = { ...seen, salt: saltOf(round.table.id) };
    const mayMove = state.turns < MAX_TURNS;
    const all = mayMove || state.askings > 0 ? mind.think(throughVoice(sight, state.voice, steering), this.dice) : [];
    const own = all.filter((intent) => intent.seat === state.voice && (mayMove || isAnswer(intent)));
    const cloneTiming = this.cloneTimingOf(state);
    const isOnOnePhone = isOnePhone(this.device, round);
    const posesAsPerson = isPerson(round.holders[state.voice]);
    const intents = fitTo(
      { isFirstFormat: round.table.format === undefined, posesAsPerson, isOnOnePhone },
      cloneTiming ? inPersonsManner(own, sight, state.voice) : besideCloner(own, steering),
    );
    const saysReady = stage.terms.pace.kind === 'live' && !isOnOnePhone && !cloneTiming;
    let isBusy = intents.length > 0;
    // A solo player who is locked up or out has no Ready button, so bots don't get ready either, and the player ends
    // the phase.
    const isHeld = this.device.isAlone && awaitedPeople(round, phase).length === 0 && !this.isHurried();
    try {
      for (const intent of intents) {
        if ('claim' in intent) await player.claim(intent.seat, intent.claim);
        else await player.declare(now.index, intent.seat, intent.move);
        if ('claim' in intent) state.lines++;
        else if (isBallot(intent.move)) state.ballot = intent.move.vote;
      }
      // A bot acts at its first thought, so one with no action sends a decoy at that same moment.
      const isFirst = state.thoughts === 1 && !cloneTiming && !voice?.action.last;
      if (isFirst && !intents.some(isAction))
        isBusy = (await player.sendOpeningDecoy(now.index, state.voice)) || isBusy;
      if (cloneTiming) cloneTiming.isPastBallot = !isBusy;
      const isDone = !isBusy && now.turn.awaited.includes(state.voice);
      if (saysReady && !isHeld && isDone && !voice?.ready.chosen) await player.setReady(now.index, state.voice, true);
    } catch (error) {
      if (!(error instanceof RoomError)) {
        state.idleAt = null;
        throw error;
      }
    }
    if (!isBusy) return;
    state.idleAt = null;
    if (intents.length === 0 || !intents.every(isAnswer)) state.turns++;
  }
}
