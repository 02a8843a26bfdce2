/** A whole game among bots. The table holds the state, and gives each bot only what a room would give its seat. */
import { isBallot, refusalOf, slotOf } from '../../engine/core';
import type { Claim, Declaration, Dice, Event, Game, Seat, Shapes, Turn } from '../../engine/core';
import type { Bot, Glimpse, Intent, Sight } from '../types';

/** A bot broke the rules or would not settle. Nothing is ever let pass, so every simulated game is also a test. */
export class Foul extends Error {}

/** Rounds of asking in one phase. Bots need fewer than ten. */
const MAX_ROUNDS = 50;

interface Player {
  bot: Bot;
  sight: Sight;
  now: Glimpse;
  faction: string | null;
  /** How many things had been said or cast in the open when it was last asked; -1 if it has other news. */
  heard: number;
}

/** What the table shares in one phase. */
interface Floor {
  game: Game;
  state: unknown;
  turn: Turn;
  players: Player[];
  queue: Declaration[];
  ballots: Glimpse['ballots'];
  claims: Glimpse['claims'];
  said: number;
}

/** Takes a seat's entry out of a list, if it has one. */
function strike<T extends { seat: Seat }>(list: T[], seat: Seat): void {
  const at = list.findIndex((entry) => entry.seat === seat);
  if (at >= 0) list.splice(at, 1);
}

function foul({ turn }: Floor, { sight }: Player, intent: Intent, why: string): never {
  throw new Foul(`Seat ${sight.seat}, ${turn.phase.kind} ${turn.phase.number}: ${JSON.stringify(intent)} (${why})`);
}

function voiceOf({ voices }: Glimpse, seat: Seat) {
  for (const voice of voices) if (voice.seat === seat) return voice;
  return undefined;
}

function declare(floor: Floor, player: Player, declaration: Declaration): void {
  const { game, state, queue } = floor;
  const { seat, move } = declaration;
  const voice = voiceOf(player.now, seat) ?? foul(floor, player, declaration, 'not its seat');
  const refusal = refusalOf(game, state, queue, declaration, voice.menu);
  if (refusal) foul(floor, player, declaration, refusal);

  const slot = slotOf(move);
  const replaces = (isBallot(move) ? voice.ballot : voice.action) !== null;
  if (replaces) floor.queue = queue.filter((old) => old.seat !== seat || slotOf(old.move) !== slot);
  if ((isBallot(move) ? move.vote : move.do) !== null) floor.queue.push(declaration);

  if (isBallot(move)) {
    if (replaces) strike(floor.ballots, seat);
    if (move.vote !== null) floor.ballots.push({ seat, vote: move.vote });
    voice.ballot = move.vote;
    floor.said++;
    return;
  }
  voice.action = move.do === null ? null : move;
  if (player.faction === null) return;
  for (const partner of floor.players) {
    if (partner === player || partner.faction !== player.faction) continue;
    if (replaces) strike(partner.now.picks, seat);
    if (voice.action) partner.now.picks.push({ seat, action: move });
    partner.heard = -1;
  }
}

function speak(floor: Floor, player: Player, line: { seat: Seat; claim: Claim }): void {
  if (!voiceOf(player.now, line.seat)) foul(floor, player, line, 'not its seat');
  if (!floor.turn.speakers.includes(line.seat)) foul(floor, player, line, 'may not speak');
  floor.claims.push(line);
  floor.said++;
}

/** Asks in a fresh random order, and round again, until nobody has anything new to answer. */
function confer(floor: Floor, dice: Dice): void {
  const order: Player[] = [];
  for (const player of floor.players) {
    const at = dice.roll(order.length + 1);
    order.push(order[at] ?? player);
    order[at] = player;
  }
  for (let round = 0; round < MAX_ROUNDS; round++) {
    let asked = false;
    for (const player of order) {
      if (player.heard === floor.said) continue;
      asked = true;
      for (const intent of player.bot.think(player.sight, dice)) {
        if ('claim' in intent) speak(floor, player, intent);
        else declare(floor, player, intent);
      }
      player.heard = floor.said;
    }
    if (!asked) return;
  }
  throw new Foul(`The bots don't settle in ${floor.turn.phase.kind} ${floor.turn.phase.number}`);
}

type Seated = Pick<Player, 'bot' | 'sight'>;

/** Shows a new phase to each player who still has a voice. */
function open(game: Game, state: unknown, turn: Turn, events: Event<Shapes>[], seated: Seated[]): Floor {
  const floor: Floor = { game, state, turn, players: [], queue: [], ballots: [], claims: [], said: 0 };
  const { ballots, claims } = floor;
  const board = game.board(state);
  const news: unknown[] = [];
  const glimpses: (Glimpse | undefined)[] = [];

  for (let seat = 0; seat < seated.length; seat++) {
    const speaker = game.speaker(state, seat);
    const who = speaker === null ? undefined : seated[speaker];
    if (speaker === null || !who) continue;
    let now = glimpses[speaker];
    const voice = { seat, menu: game.menu(state, seat), ballot: null, action: null };
    if (now) {
      now.voices.splice(seat === speaker ? 0 : now.voices.length, 0, voice);
      continue;
    }
    const view = game.view(state, speaker);
    glimpses[speaker] = now = { turn, board, news, notices: [], view, voices: [voice], picks: [], ballots, claims };
    who.sight.phases.push(now);
    floor.players.push({ bot: who.bot, sight: who.sight, now, faction: game.faction(state, speaker), heard: -1 });
  }
  for (const event of events) {
    if (event.to === 'all') news.push(event.news);
    else if (event.to !== 'nobody') glimpses[event.to]?.notices.push(event.notice);
  }
  return floor;
}

export interface Match {
  game: Game;
  setup: unknown;
  players: number;
  /** Who plays the seat that was dealt this view. */
  botAt(view: unknown): Bot;
}

/** Plays to the end, and gives the last turn. With dice of its own, the deal is the same whoever plays. */
export function playGame(match: Match, dice: { rules: Dice; bots: Dice }): Turn {
  const { game, setup, players } = match;
  let state = game.deal(setup, players, dice.rules);
  let events: Event<Shapes>[] = [];
  const seated: Seated[] = [];
  const shownSetup = { ...(setup as object) };
  for (let seat = 0; seat < players; seat++) {
    seated.push({ bot: match.botAt(game.view(state, seat)), sight: { seat, setup: shownSetup, phases: [] } });
  }
  for (;;) {
    const turn = game.turn(state);
    if (turn.winner) return turn;
    const floor = open(game, state, turn, events, seated);
    confer(floor, dice.bots);
    ({ state, events } = game.resolve(state, floor.queue, dice.rules));
  }
}
