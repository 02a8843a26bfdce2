// Plays a finished game again through the engine alone, from what the players meant. Of the host's work it takes only
// the order of the receipts and the revealed dice.
import assert from 'node:assert/strict';
import { fromBase64Url } from '../../src/crypto/bytes';
import { enqueue, newsIn, noticesFor, refusalOf, slotOf } from '../../src/engine/core';
import { gameKeys } from '../../src/room/host/game-keys';
import { promise } from './chaos-witness';
import { sharedScores } from './scores';

const same = (actual, expected, what) =>
  assert.deepEqual(...[actual, expected].map((value) => JSON.parse(JSON.stringify(value))), what);

/** The queue that a phase's receipts should give, and the last move that should count in each seat's slot. */
function judge(game, state, moves, accepted) {
  let queue = [];
  const last = new Map();
  for (const declared of moves) {
    const { phase, seat, move, at, key, holders } = declared;
    const slot = `${seat}/${slotOf(move)}`;
    if (holders[game.speaker(state, seat)]?.key !== key || at <= last.get(slot)?.at) continue;
    if (refusalOf(game, state, queue, { seat, move })) continue;
    queue = enqueue(queue, { seat, move });
    last.set(slot, declared);
    accepted.push(promise(phase, seat, move));
  }
  return { queue, last };
}

/** By the id of each receipted declaration, who held the seats when it was judged. */
function holdersAtReceipts(ledger) {
  let holders = ledger.record.rounds[0].table.seats;
  return new Map(
    ledger.trunk().flatMap((entry) => {
      if (entry.kind === 'handover') holders = holders.with(entry.seat, entry.to);
      return (entry.receipts ?? []).map(({ declaration }) => [declaration, holders]);
    }),
  );
}

function checkAgreement(phones, views) {
  const shared = ({ members, scores, stage: { play } }) => ({
    scores: sharedScores({ scores }),
    members: members.map(({ key, name }) => [key, name]),
    phases: play.phases.map(({ turn, board, news, ballots, ready, timer, chat }) => [
      [turn, board, news, ballots, ready, timer],
      chat.map(({ id }) => id),
    ]),
  });
  for (const [i, { name, ledger }] of phones.entries()) {
    assert.equal(ledger.record.head, phones[0].ledger.record.head, `${name} ends on another entry than the rest`);
    same(shared(views[i]), shared(views[0]), `${name} sees another game than the rest`);
    assert.notEqual(views[i].fork, 'conflict', `${name} says that a host signed two versions`);
  }
}

/** Throws unless all agree and nothing was lost. Gives how many moves were accepted. */
export function checkGame({ phones, witness }, game) {
  const [{ ledger }] = phones;
  const views = phones.map((phone) => phone.session.view());
  checkAgreement(phones, views);

  const { table, phases, secret } = ledger.record.rounds[0];
  const holders = holdersAtReceipts(ledger);
  const keys = gameKeys(fromBase64Url(secret));
  const dice = (phase) => keys.dice(phase, phases[0].result.nonces);
  const accepted = [];
  let outcome = { state: game.deal(table.setup, table.seats.length, dice(0)), events: [] };

  for (const [index, { receipts, result, closedBy, epochs }] of phases.entries()) {
    const { state, events } = outcome;
    const receipted = receipts.map(({ declaration }) => declaration);
    // One that was made on a branch that lost is for another result, or under a seat key that this branch never gave.
    const isFor = (id) => witness.moves.get(id)?.result === result.id;
    const hasKey = (id) => epochs.some(({ entry }) => entry.seatKeys.includes(witness.stored.get(id).signer));
    const ignored = witness.heldAtClose
      .get(closedBy?.id)
      ?.find((id) => isFor(id) && hasKey(id) && !receipted.includes(id));
    assert.equal(ignored, undefined, `The host closed phase ${index} without judging a move that it held`);
    assert.equal(new Set(receipted).size, receipted.length, `A declaration of phase ${index} was judged twice`);
    const moves = receipted.filter(isFor).map((id) => ({ ...witness.moves.get(id), holders: holders.get(id) }));
    const { queue, last } = judge(game, state, moves, accepted);

    for (const { play } of views.map(({ stage }) => stage).filter(({ play }) => play.seat !== null)) {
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

  const [lost] =
    [...witness.promised].find(([one, head]) => ledger.record.chain.has(head) && !accepted.includes(one)) ?? [];
  assert.equal(lost, undefined, `An accepted move was lost: ${lost}`);
  return accepted.length;
}
