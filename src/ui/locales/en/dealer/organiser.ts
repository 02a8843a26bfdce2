import { counted } from '../plural';

/** What a phone says of dealers: their offers, the organiser's commands, and who holds the secrets. */
export const organiser = {
  heading: 'Dealer',
  use: 'Use a dealer',
  useAnother: 'Use another dealer',
  useHint:
    'A dealer is a spare computer that runs the game. You keep every control and play like anyone else: your phone holds no secrets, and needn’t stay on.',
  useHintAsMaster:
    'A dealer is a spare computer that runs the game. You keep every control and still see everything, and your phone needn’t stay on.',
  inBrowser: 'In a browser',
  inBrowserHint: 'Open the room’s link on a laptop that nobody plays on, and choose “Use this screen as the dealer”.',
  asCommand: 'As a command',
  asCommandHint: 'On a computer that stays on, with Nightwood installed. Only this kind can send reminders.',
  command: 'The command',
  thenLetIt: 'Its offer then shows here, with a code to compare.',

  offers: {
    browser: () => 'A browser offers to be the dealer',
    command: (name: string) => `The computer “${name}” offers to be the dealer`,
  },
  checkCode: 'Anyone with the link can offer, so check that yours shows this code:',
  offerIsOffline: 'It isn’t online, and can take the room only when it is. Its code:',
  offerWaits: 'The dealer can be changed once this game is over. Its code:',
  letHost: 'Let it host',
  decline: 'Decline',
  midGameTitle: 'Hand this game to the dealer?',
  midGameHint:
    'This phone has already held this game’s secret, and handing over can’t undo that. From the next game on, no player’s phone holds one.',

  youOrganise: 'A dealer hosts, and you are the organiser',
  organises: (name: string) => `A dealer hosts, and ${name} is the organiser`,
  youOrganiseHint: 'You have every control, and your phone needn’t stay on.',
  hostDealt: 'A player’s phone hosted this game before, and has held its secret.',
  kinds: { browser: 'A browser hosts', command: 'The nightwood command hosts' },
  organisedBy: (name: string) => `${name} has the controls.`,
  passOn: 'Change the organiser',
  passOnNow: 'Pass it on',
  takeBack: 'Host from this phone',
  takeBackTitle: 'Take the hosting back?',
  takeBackHint: 'The dealer steps down. This phone then holds the secrets of the next games, and must be on for them.',
  takeBackWaits: 'The dealer is offline, so this waits until it is back. If it is gone for good, make a new room.',
  takeBackNow: 'Take it back',
  notInGame: 'The dealer stays until this game is over, so that its secret reaches no player’s phone.',

  waiting: (commands: string) => `Waiting for the dealer to ${commands}`,
  waitingHint: {
    unsent: 'Saved on this phone, and not sent yet.',
    away: 'It is offline, and will do this when it is back.',
    stranded: 'It is offline. With no mailbox, both of you must be online.',
  },
  refused: (command: string) => `The dealer refused to ${command}`,
  commands: {
    configure: 'change the settings',
    start: 'start the game',
    startAnyway: 'deal without waiting',
    rematch: 'play again',
    toLobby: 'go back to the lobby',
    remove: (names: string) => `remove ${names}`,
    someone: 'a member',
    lodge: (count: number) => `add ${count === 1 ? 'a bot' : counted(count, 'bot')}`,
    renameLocalPlayer: 'rename a player',
    handSeat: 'hand a seat over',
    setNetwork: 'change the servers or the mailbox',
    pause: 'pause',
    resume: 'resume',
    extend: 'add time',
    endPhase: 'end the phase',
    appoint: (name: string) => `make ${name} the organiser`,
    handHosting: 'hand the hosting over',
    declineDealer: 'decline an offer',
  },
};
