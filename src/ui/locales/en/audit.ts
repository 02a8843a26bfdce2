import type { Finding, Report } from '../../../room/audit/types';
import { counted } from './plural';

/** Each is followed by whose move or notice it was, where that is known. */
type Faults = Record<Finding['kind'], string>;

export const audit = {
  checking: 'Checking the game…',
  checkingHint: 'This device is playing it again from the revealed secret.',
  crashed: 'The check broke off',
  crashedHint: 'That says nothing about the host. Save the game file and check it on another device.',
  seeBelow: 'The check found a fault in this game. Its verdict is below.',
  titles: {
    verified: 'Verified on this device',
    qualified: 'It all adds up, with a doubt',
    failed: 'This game does not add up',
    unrevealed: 'Not verified',
    unsupported: 'Not verified',
  } satisfies Record<Report['status'], string>,
  matches: (results: number, declarations: number) =>
    `The replay gives the same deal, dice and private notices: ${counted(results, 'result')} and ${counted(declarations, 'signed declaration')} checked. It can’t show whether the host looked at the cards.`,
  unrevealed:
    'The host has not revealed this game’s secret, and without it nothing can be checked. The host’s device does that by itself: after the end, or for an abandoned game once half of the players have seen that it is over.',
  unsupported: 'This game was played under rules that this version of Nightwood doesn’t have. Update the app.',
  faults: {
    'wrong-reveal': 'The secret that the host revealed is not the one it committed to before the deal.',
    'two-results': 'The host signed two versions of the game, so players may have seen different results.',
    usurped: 'Part of the game is signed by someone who is not shown to be its host. The file may have been changed.',
    dice: 'The deck or the dice are not the ones that the players agreed to.',
    deal: 'The cards that were dealt are not the ones that the dice gave.',
    outcome: 'The result is not what the declarations and the dice give.',
    notice: 'What a player was told in private is not what happened.',
    keys: 'The host gave out a seat, keys or shares of the secret wrongly.',
    invented: 'The host counted a declaration that its player never signed.',
    dropped: 'The host had a declaration, but the game went on as if it hadn’t.',
    reordered: 'The game went on as if a declaration had come at another time than it did.',
    misjudged: 'The host’s answer to a declaration is not the one that the rules give.',
    scores:
      'The game was played by the rules, but its honours or predictions are not the ones that the players earned and signed.',
  } satisfies Faults,
  player: 'Player',
  move: 'Move',
  told: 'The host said',
  due: 'The rules give',
  nothing: 'nothing of the kind',
  ballot: (choice: string) => `Ballot → ${choice}`,
  withdrawn: 'Taken back',
  missingNonce: (names: string) =>
    `The deal went ahead without a share of the dice from: ${names}. That gave the host some choice of deals.`,
  unsignedNonce: (names: string) =>
    `There is no signature on the share of the dice from: ${names}. The host could have picked it.`,
  redrawn: (times: number) =>
    `Since the last game that had a winner, the host called off ${counted(times, 'deal')} that it may already have seen.`,
  overruled: 'For a while two devices were hosting at once, and what one of them decided was set aside.',
  decisive: 'Where timing changed the outcome',
  effect: {
    overtaken: 'It counted after moves that were made later.',
    unreceipted: 'It was made in time, and did not count.',
  },
  decisiveHint:
    'Moves count as they reach the host. A slow network or a sleeping phone is enough to cause this, and the check can’t tell what did.',
  unreceipted: 'Moves with no receipt',
  unreceiptedHint: 'They were made after the phase had closed, or would have changed nothing.',
  handover: (seat: string, to: string) => `A seat changed hands: ${seat} → ${to}.`,
  nobody: 'nobody',
  dealer: 'A dealer hosted: the secrets were on a device with no seat. The check can’t show who had access to it.',
  dealerInPart: 'A dealer hosted only part of the game, so another device held the secrets too.',
  master: (name: string) => `${name} was the game master, and could see every secret.`,
  newHost: (times: number) => `The host changed ${times === 1 ? 'once' : `${times} times`}.`,
  bots: (count: number) =>
    `Bots on the host’s device held ${counted(count, 'seat')}. Their moves are checked to be legal.`,
  unfinished: 'The game was stopped before its end.',
  how: 'How is this checked?',
  howText:
    'Before the deal the host locked in a secret, and every player added a share of the dice. Each move was signed by its player. Now that the secret is out, this device has played the whole game again by itself and compared every result.',
  limits:
    'That shows that the rules were followed, and no more: the host’s device held every card and every future roll.',
  mark: (mark: string) =>
    `The game’s mark is ${mark}. It covers the doubts too, so a file with one cut out has another mark.`,
};
