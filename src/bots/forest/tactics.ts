/** Forest Fuss's part in the day that it shares with other games. */
import type { Forest } from '../../engine/forest/types';
import type { Tactics } from '../exile/speaker';
import { addToAll, has, only, setOf, type Scores } from '../seats';
import { temperamentOf } from '../temperament';
import { makeClaims } from './claims';
import { isOneExileFromDefeat, type Reading, type Speaker } from './knowledge';
import { read } from './reading';
import { evidenceAgainst, evidenceFor, shownAs } from './reasons';

/** A predator votes much as an onlooker would, but against a teammate only when that one can't be saved. */
function shieldPredators(scores: Scores, { seat, sight, now, reading }: Speaker): void {
  if (now.view.team !== 'predators') return;
  const isNearVictory = isOneExileFromDefeat(sight, now);
  const pack = setOf(now.view.pack) | only(seat);
  addToAll(scores, pack, isNearVictory ? -12 : -2.5);
  for (const witness of reading.testimony.witnesses) {
    if (has(pack, witness.seat)) addToAll(scores, witness.accused, witness.seat === seat ? 8 : 1);
    // A false Mole must be a predator, and so must anyone whom the real one accuses.
    else if (isNearVictory) addToAll(scores, witness.credit > 0 ? witness.accused : only(witness.seat), -8);
  }
}

export const tactics: Tactics<Forest, Reading> = {
  plainRole: 'hare',
  nightDeath: 'eaten',
  recordKinds: {
    votedFriend: 'voted-herbivore',
    votedFoe: 'voted-predator',
    sparedFoe: 'spared-predator',
    accuserKilled: 'accuser-eaten',
  },

  seatCount: ({ board }) => board.animals.length,
  revealed: ({ board }) => ({ friends: shownAs(board, 'herbivores'), foes: shownAs(board, 'predators') }),
  accomplices: ({ now }) => setOf(now.view.pack),
  temperament: (sight) => temperamentOf(sight, sight.seat),
  isOneExileFromDefeat,
  read,
  isBorneOut: ({ sure }, { seat, accused }) => seat === sure.mole || (accused & sure.predators) !== 0,

  makeClaims,
  lean: shieldPredators,
  evidenceAgainst,
  evidenceFor,
};
