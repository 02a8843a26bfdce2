// Plays a finished game again through the engine alone, from what the players meant. Of the host's work it takes only
// the order of the receipts and the revealed dice.
import assert from 'node:assert/strict';
import { fromText } from '../../src/crypto/bytes';
import { enqueue, newsIn, noticesFor, refusalOf, slotOf } from '../../src/engine/core';
import { gameKeys } from '../../src/room/host/game-keys';
import { promise } from './chaos-witness';

const same = (actual, expected, what) =>
  assert.deepEqual(...[actual, expected].map((value) => JSON.parse(JSON.stringify(value))), what);

/** The queue that a phase's receipts should give, and the last move that should count in each seat's slot. */
function judge(game, state, moves, accepted) {
  let queue = [];
  const last = new Map();
  for (const declared of moves) {
    const { phase, seat, move, place } = declared;
    const slot = `${seat}/${slotOf(move)}`;
    if (place < last.get(slot)?.place || refusalOf(game, state, queue, { seat, move })) continue;
    queue = enqueue(queue, { seat, move });
    last.set(slot, declared);
    accepted.push(promise(phase, seat, move));
  }
  return { queue, last };
}

function checkAgreement(phones, views) {
  const shared = ({ fork, members, stage: { play } }) => ({
    fork,
    members: members.map(({ key, name }) => [key, name]),
    phases: play.phases.map(({ turn, board, news, ballots, ready, timer, chat }) => [
      [turn, board, news, ballots, ready, timer],
      chat.map(({ id }) => id),
    ]),
  });
  for (const [i, { name, ledger }] of phones.entries()) {
    assert.equal(ledger.record.head, phones[0].ledger.record.head, `${name} ends on another entry than the host`);
    same(shared(views[i]), { ...shared(views[0]), fork: null }, `${name} sees another game than the host`);
  }
}

/** Throws unless all agree and nothing was lost. Gives how many moves were accepted. */
export function checkGame({ phones, host, witness }, game) {
  const views = phones.map((phone) => phone.session.view());
  checkAgreement(phones, views);

  const { table, phases, secret } = host.ledger.record.rounds[0];
  const keys = gameKeys(fromText(secret));
  const dice = (phase) => keys.dice(phase, phases[0].result.nonces);
  const accepted = [];
  let outcome = { state: game.deal(table.setup, table.seats.length, dice(0)), events: [] };

  for (const [index, { receipts }] of phases.entries()) {
    const { state, events } = outcome;
    const receipted = receipts.map(({ declaration }) => declaration);
    const ignored = witness.heldAtClose.get(index)?.find((id) => !receipted.includes(id));
    assert.equal(ignored, undefined, `The host closed phase ${index} without judging a move that it held`);
    assert.equal(new Set(receipted).size, receipted.length, `A declaration of phase ${index} was judged twice`);
    const moves = receipted.flatMap((id) => witness.moves.get(id) ?? []);
    const { queue, last } = judge(game, state, moves, accepted);

    for (const { play } of views.map(({ stage }) => stage)) {
      const { turn, board, news, view, notices, voices } = play.phases[index];
      same(
        [turn, board, news, view, notices],
        [
          game.turn(state),
          game.board(state),
          newsIn(events),
          game.view(state, play.seat),
          noticesFor(events, play.seat),
        ],
        `Seat ${play.seat} was told of phase ${index} what the replay does not give`,
      );
      for (const voice of voices) {
        for (const slot of ['ballot', 'action']) {
          const move = last.get(`${voice.seat}/${slot}`)?.move ?? null;
          same(voice[slot].stands, move, `Seat ${voice.seat} is shown another ${slot} of phase ${index} than counted`);
        }
      }
    }
    if (index < phases.length - 1) outcome = game.resolve(state, queue, dice(index + 1));
  }

  const lost = [...witness.promised].find((one) => !accepted.includes(one));
  assert.equal(lost, undefined, `An accepted move was lost: ${lost}`);
  return accepted.length;
}
