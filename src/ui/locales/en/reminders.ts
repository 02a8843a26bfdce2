import { counted } from './plural';

/** What a dealer's reminders say. Anyone may see them on a lock screen. */
export const pushed = {
  newPhase: 'A new phase has begun.',
  closesAt: (time: string) => `It closes at ${time}.`,
  notMoved: (minutes: number) => `${counted(minutes, 'minute')} left, and you haven’t moved.`,
  checkMove: (minutes: number) => `${counted(minutes, 'minute')} left. Check that your move is in.`,
  talk: {
    mention: 'Someone has mentioned or answered you.',
    announcement: 'The game master has made an announcement.',
    thread: 'The game master has written to you.',
  },
  phaseClosesAt: (time: string) => `The phase closes at ${time}.`,
};

export const reminders = {
  offer: 'Want reminders on this device?',
  label: 'Remind me with the app closed',
  hint: 'At each new phase, 30 minutes before it closes unless you have voted, and when you are mentioned. They never show a secret.',
  accept: 'Remind me',
  decline: 'No, thanks',
  switchOff: 'Switch off',
  settingUp: 'Setting up…',
  tooQuick: (minutes: number) => `None in this game: its phases are shorter than ${minutes} minutes.`,
  notWorking: 'Reminders won’t reach this device',
  stopped: 'Reminders have stopped',
  stoppedHint: 'The dealer that sent them no longer hosts this room.',
  renewed: 'You may have missed a reminder',
  renewedHint: 'This device’s subscription had expired. It has a new one now.',
  obstacles: {
    http: 'This site is on plain http, where a browser gets no reminders. It would need https.',
    'no-push': 'This browser can’t get reminders while the app is closed.',
    unsaved: 'This browser hasn’t saved the room, so a reminder couldn’t open it.',
    'ios-tab': 'An iPhone or iPad gets reminders only if Nightwood is on its Home Screen.',
    blocked: 'Notifications are blocked. Allow them for Nightwood in the settings of your browser or phone.',
    unasked: 'The browser needs your permission to show notifications.',
    failed: 'The browser couldn’t subscribe. It may be offline, in a private window, or have push messages turned off.',
    'unknown-service': 'The dealer doesn’t post to this browser’s push service. Use Chrome, Firefox, Safari or Edge.',
  },
  showHow: 'Show me how',
  homeScreen: 'Reminders on an iPhone',
  homeScreenHint: 'The Home Screen app has storage of its own, so your seat has to move there.',
  homeScreenSteps: [
    'Copy your private link, with the button below.',
    'In the browser, tap Share, then “Add to Home Screen”.',
    'Open Nightwood from the Home Screen, and paste the link.',
    'Tap “Remind me” there, and play there from then on.',
  ],
  getLink: 'Get my private link',
};
