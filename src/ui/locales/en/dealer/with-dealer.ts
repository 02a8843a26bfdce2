import type { Rewording } from '../../rewording';
import type * as room from '../room';

/** A phone that hosts is both the organiser and the device that runs the game. With a dealer, these lines say which. */
export const withDealer: Rewording<typeof room> = {
  bots: { botsHint: 'A bot knows only what a person in its seat would. Bots play on the dealer.' },
  connection: {
    advice: {
      alone:
        'The mailbox is off, so a move gets through only over a direct link to someone who is online. If they are, try another network, or ask the organiser to turn the mailbox on.',
      refused:
        'They are saved on this phone. Stay until someone else is online, or ask the organiser to set other relays.',
    },
    shutOutGuest: 'No other relay works. Try another network, or ask the organiser to set other relays.',
  },
  lobby: {
    host: 'organiser',
    hostPlaysHint: 'Turn off to only organise: you then see what a watcher sees.',
    trust:
      'A dealer holds the secrets, and no player’s phone does. Whoever controls the dealer’s machine could still dig.',
    trustMaster:
      'The dealer and the game master hold the secrets, and no player’s phone does. Whoever controls the dealer’s machine could still dig.',
    hostStarts: 'Waiting for the organiser to start',
  },
  phone: { waitsForHost: 'Time is up, and the game is waiting for its dealer. Can someone wake that computer?' },
  play: {
    waitingForHost: 'Waiting for the dealer',
    hostControls: 'Organiser’s controls',
    endPhaseHint: 'Every move that has reached the dealer counts.',
    lateHint: 'It reached the dealer after that phase had closed, so it didn’t count.',
    hostDecides: 'The organiser can start a rematch. Stay on this page.',
  },
  recovery: {
    moveHostHint: 'It carries the organiser’s controls too.',
    offerHint:
      'If the dealer is gone for good, a majority of the players can appoint you, and your phone then holds every secret. The offer lasts until this phase ends.',
    onlyHostDecides: 'In the lobby, the room changes hands only on the organiser’s word, while the dealer is running.',
    tooFewToVote: 'Too few people are playing to appoint a host by vote. Only the dealer can finish this game.',
    away: {
      call: 'Have it woken',
      message: 'Our Nightwood room is waiting for its dealer. Please start it again.',
      noSignal: 'If it has no network',
      gone: 'If it is gone for good',
      elect:
        'One of you offers to host, and a majority of the players backs them. The game goes on where it stood, on a phone that then holds every secret.',
      restore: 'If it can’t be brought back, start afresh.',
    },
    backHint:
      'You give them your share of the game’s secret, for good. With a majority’s shares, their device holds every secret. Do it only if the dealer is really gone.',
    mayRewind:
      'The dealer may be back, or this phone may have missed part of the game. If the others have played on, they won’t follow you.',
    skipHint:
      'You can’t come back to a game that is unfinished here. If you never left the table, ask the organiser first.',
    handOverHint: 'Their phone takes the dealer’s place: it gets the controls, and the secrets of the next games.',
    seatHanded: (seat, name) =>
      seat === name
        ? `The organiser handed the seat back to ${name}`
        : `The organiser handed ${seat}’s seat to a new device: ${name}`,
    seatVacated: { removed: (seat) => `The organiser removed the player in ${seat}’s seat. It is empty for now.` },
    yourSeatIsEmptyHint: 'You are watching until the organiser gives it back to you.',
    seatLostHint: 'You are watching now. If that is a mistake, ask the organiser to hand it back.',
  },
  room: {
    removed: 'The organiser removed you from this room',
    outdatedHint: 'The organiser removed someone, and the room got a new link. Ask anyone in the room for it.',
    fullHint: (most) =>
      `A room holds ${most} people. Ask the organiser to free a place and send you the new link, or make a room of your own.`,
    askedForSeat: 'The organiser is asked to hand you your seat. Keep this page open.',
    unsupportedHint:
      'The dealer has a newer Nightwood than yours. Update the app to go on: your place and your moves are kept.',
    partlyRead: 'The dealer has a newer Nightwood',
    partlyReadHint: 'Something that it sent can’t be shown here. Update the app to see it.',
    knockingHint: 'The dealer lets you in by itself, as soon as it hears you.',
    forked: 'The dealer published two versions of this game',
    forkedHint: 'This phone keeps to one of them, and the game won’t pass its check. Ask whoever runs the dealer.',
    link: { 'no-host': 'The dealer is away' },
    linkHint: { 'no-host': 'Its computer may be asleep or offline. What you do waits for it.' },
    refusal: { 'phase-over': 'Too late: that phase has ended.' },
    hostAbandoned: 'The organiser abandoned the game',
    dealCalledOff: 'The organiser called off the deal',
    abandonedCause: 'The organiser stopped this game before its end.',
    leaveInPlay:
      'The game goes on without you, and the organiser can give your seat to a bot or a substitute. The same link lets you back.',
    successor: 'Who organises after you?',
    successorHint: 'They get the controls, and no secrets. Only they can give the part back.',
    successorIsAway: (name) =>
      `${name} is offline. The dealer goes on, but nobody has the controls until they are back.`,
  },
  transfer: {
    playerIntro:
      'Make your move as usual, then carry this parcel to the dealer’s screen by a messenger, Bluetooth or a cable. It holds your moves and messages, and only the dealer can open it. If you change a move, send it again.',
    beforePlayIntro:
      'Carry this parcel to the dealer’s screen by a messenger, Bluetooth or a cable. Joining takes one exchange, and the deal takes two more.',
    sendYours: '1. Take this to the dealer',
    openAnswer: '2. Open the dealer’s answer',
    outcome: { updated: 'The parcel is in: you have what the dealer had when it was made.' },
    parcelProblem: {
      'not-yours':
        'This parcel is for someone else. A player’s opens only for the dealer, and an answer only for its player.',
    },
  },
};
