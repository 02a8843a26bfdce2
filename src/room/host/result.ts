import { toText } from '../../crypto/bytes';
import { signerFrom } from '../../crypto/keys';
import { newsIn, noticesFor, type Outcome, type Seat, type Shapes } from '../../engine/core';
import { deadlineFor } from '../pace';
import type { HostDraft } from '../wire/entry';
import { sealParts, type Part } from '../wire/sealed-part';
import type { Referee } from './referee';

/** What the player dealt `seat` is told as `phase` opens. */
export function partFor(referee: Referee, phase: number, { state, events }: Outcome<Shapes>, seat: Seat): Part {
  const { game, table, keys } = referee;
  const faction = game.faction(state, seat);
  return {
    view: game.view(state, seat),
    notices: noticesFor(events, seat),
    voices: [...table.seats.keys()]
      .filter((voice) => game.speaker(state, voice) === seat)
      .map((voice) => ({
        seat: voice,
        seed: toText(keys.seatSeed(phase, voice)),
        menu: game.menu(state, voice) as Part['voices'][number]['menu'],
      })),
    faction: faction === null ? null : toText(keys.factionKey(phase, faction)),
    noteSeed: toText(keys.noteSeed(phase)),
  };
}

/** The result that opens the round's next phase. Every seat gets a new key and a part, whether or not it is in play. */
export function draftResult(
  referee: Referee,
  outcome: Outcome<Shapes>,
  now: number,
  { talk = [], nonces = [] }: { talk?: string[]; nonces?: (string | null)[] },
): HostDraft {
  const { game, table, keys, round } = referee;
  const phase = round.phases.length;
  const turn = game.turn(outcome.state);
  const parts = table.seats.map(({ box }, seat) => ({
    shared: keys.box.sharedWith(box),
    part: partFor(referee, phase, outcome, seat),
  }));
  return {
    kind: 'result',
    round: table.round,
    phase,
    turn,
    board: game.board(outcome.state),
    news: newsIn(outcome.events),
    deadline: deadlineFor(table.pace, game, turn.phase.kind, now, round.phases.at(-1)?.result.deadline ?? null),
    seatKeys: table.seats.map((_, seat) => signerFrom(keys.seatSeed(phase, seat)).key),
    noteKey: signerFrom(keys.noteSeed(phase)).key,
    sealed: sealParts(phase, parts),
    talk,
    nonces,
  };
}
