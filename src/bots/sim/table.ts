/** A whole game among bots. The table holds the state, and gives each bot only what a room would give its seat. */
import { isBallot, refusalOf, slotOf } from '../../engine/core';
import type { Claim, Declaration, Dice, Event, Game, Outcome, Seat, Shapes, Turn } from '../../engine/core';
import type { Bot, Glimpse, Intent, Sight } from '../types';

/** A bot broke the rules or would not settle. Every move is checked, so each simulated game is also a test. */
export class Foul extends Error {}

/** Rounds of asking in one phase. Bots need fewer than ten. */
const MAX_ROUNDS = 50;

interface Player {
  bot: Bot;
  sight: Sight;
  now: Glimpse;
  faction: string | null;
  /** How many things had been said or cast in the open when it was last asked, or -1 if it must be asked anyway. */
  heard: number;
}

/** The phase that is being played. */
interface OpenPhase {
  game: Game;
  state: unknown;
  turn: Turn;
  /** Whether anyone has a ballot to cast. */
  isVote: boolean;
  players: Player[];
  queue: Declaration[];
  ballots: Glimpse['ballots'];
  claims: Glimpse['claims'];
  /** How many claims and ballots there have been. */
  said: number;
}

/** Takes a seat's entry out of a list, if it has one. */
function removeSeat<T extends { seat: Seat }>(list: T[], seat: Seat): void {
  const at = list.findIndex((entry) => entry.seat === seat);
  if (at >= 0) list.splice(at, 1);
}

function fail({ turn }: OpenPhase, { sight }: Player, intent: Intent, why: string): never {
  throw new Foul(`Seat ${sight.seat}, ${turn.phase.kind} ${turn.phase.number}: ${JSON.stringify(intent)} (${why})`);
}

function voiceOf({ voices }: Glimpse, seat: Seat) {
  for (const voice of voices) if (voice.seat === seat) return voice;
  return undefined;
}

function declare(phase: OpenPhase, player: Player, declaration: Declaration): void {
  const { game, state, queue } = phase;
  const { seat, move } = declaration;
  const voice = voiceOf(player.now, seat) ?? fail(phase, player, declaration, 'not its seat');
  const refusal = refusalOf(game, state, queue, declaration, voice.menu);
  if (refusal) fail(phase, player, declaration, refusal);

  const slot = slotOf(move);
  const replaces = (isBallot(move) ? voice.ballot : voice.action) !== null;
  if (replaces) phase.queue = queue.filter((old) => old.seat !== seat || slotOf(old.move) !== slot);
  if ((isBallot(move) ? move.vote : move.do) !== null) phase.queue.push(declaration);

  if (isBallot(move)) {
    voice.ballot = move.vote;
    if (phase.turn.secretBallot) return;
    if (replaces) removeSeat(phase.ballots, seat);
    if (move.vote !== null) phase.ballots.push({ seat, vote: move.vote });
    phase.said++;
    return;
  }
  voice.action = move.do === null ? null : move;
  if (player.faction === null) return;
  for (const partner of phase.players) {
    if (partner === player || partner.faction !== player.faction) continue;
    if (replaces) removeSeat(partner.now.picks, seat);
    if (voice.action) partner.now.picks.push({ seat, action: move });
    partner.heard = -1;
  }
}

function speak(phase: OpenPhase, player: Player, line: { seat: Seat; claim: Claim }): void {
  if (!voiceOf(player.now, line.seat)) fail(phase, player, line, 'not its seat');
  if (!phase.turn.speakers.includes(line.seat)) fail(phase, player, line, 'may not speak');
  phase.claims.push(line);
  phase.said++;
}

/** Asks in a fresh random order, and round again, until nobody has anything new to answer. */
function askUntilSettled(phase: OpenPhase, dice: Dice): void {
  const order: Player[] = [];
  for (const player of phase.players) {
    const at = dice.roll(order.length + 1);
    order.push(order[at] ?? player);
    order[at] = player;
  }
  for (let round = 0; round < MAX_ROUNDS; round++) {
    let asked = false;
    for (const player of order) {
      if (player.heard === phase.said) continue;
      asked = true;
      for (const intent of player.bot.think(player.sight, dice)) {
        if ('claim' in intent) speak(phase, player, intent);
        else declare(phase, player, intent);
      }
      player.heard = phase.said;
    }
    if (!asked) return;
  }
  throw new Foul(`The bots don't settle in ${phase.turn.phase.kind} ${phase.turn.phase.number}`);
}

type Seated = Pick<Player, 'bot' | 'sight'>;

/** Shows a new phase to each player who still has a voice. */
function openPhase(game: Game, state: unknown, turn: Turn, events: Event<Shapes>[], seated: Seated[]): OpenPhase {
  const phase: OpenPhase = {
    game,
    state,
    turn,
    isVote: false,
    players: [],
    queue: [],
    ballots: [],
    claims: [],
    said: 0,
  };
  const { ballots, claims } = phase;
  const board = game.board(state);
  const news: unknown[] = [];
  const glimpses: (Glimpse | undefined)[] = [];

  for (let seat = 0; seat < seated.length; seat++) {
    const speaker = game.speaker(state, seat);
    const who = speaker === null ? undefined : seated[speaker];
    if (speaker === null || !who) continue;
    let now = glimpses[speaker];
    const voice = { seat, menu: game.menu(state, seat), ballot: null, action: null };
    phase.isVote ||= voice.menu.ballot.length > 0;
    if (now) {
      now.voices.splice(seat === speaker ? 0 : now.voices.length, 0, voice);
      continue;
    }
    const view = game.view(state, speaker);
    glimpses[speaker] = now = { turn, board, news, notices: [], view, voices: [voice], picks: [], ballots, claims };
    who.sight.phases.push(now);
    phase.players.push({ bot: who.bot, sight: who.sight, now, faction: game.faction(state, speaker), heard: -1 });
  }
  for (const event of events) {
    if (event.to === 'all') news.push(event.news);
    else if (event.to !== 'nobody') glimpses[event.to]?.notices.push(event.notice);
  }
  return phase;
}

export type ClosedPhase = Readonly<Pick<OpenPhase, 'turn' | 'isVote' | 'queue' | 'claims'>>;

export interface Match {
  game: Game;
  setup: unknown;
  players: number;
  /** Who plays the seat that was dealt this view. */
  botAt(view: unknown): Bot;
  /** Told of each phase as it closes. */
  onClose?(phase: ClosedPhase, outcome: Outcome<Shapes>): void;
}

/** Plays to the end, and gives the last turn. With dice of its own, the deal is the same whoever plays. */
export function playGame(match: Match, dice: { rules: Dice; bots: Dice }): Turn {
  const { game, setup, players } = match;
  let state = game.deal(setup, players, dice.rules);
  let events: Event<Shapes>[] = [];
  const seated: Seated[] = [];
  // A copy, so that a bot holds nothing that is part of the state.
  const shownSetup: unknown = JSON.parse(JSON.stringify(setup));
  const salt = dice.bots.roll(2 ** 16);
  for (let seat = 0; seat < players; seat++) {
    seated.push({ bot: match.botAt(game.view(state, seat)), sight: { seat, setup: shownSetup, salt, phases: [] } });
  }
  for (;;) {
    const turn = game.turn(state);
    if (turn.winner) return turn;
    const phase = openPhase(game, state, turn, events, seated);
    askUntilSettled(phase, dice.bots);
    const outcome = game.resolve(state, phase.queue, dice.rules);
    match.onClose?.(phase, outcome);
    ({ state, events } = outcome);
  }
}
