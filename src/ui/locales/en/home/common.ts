import type { LinkProblem } from '../../../../room/link';

/** Words that more than one screen uses. */
export const common = {
  home: 'Home',
  close: 'Close',
  cancel: 'Cancel',
  choose: 'Choose…',
  retry: 'Try again',
  reload: 'Reload',
  loading: 'Lighting the lanterns…',
  language: 'Language',
  languageUnavailable: 'That language isn’t on this device yet',
  languageUnavailableHint:
    'Connect to the internet and choose it again. If you are online already, update the app from the home screen first.',
  more: (what: string) => `${what}: more`,
  less: (what: string) => `${what}: fewer`,
  brokenLink: 'This link won’t open',
  linkProblem: {
    empty: 'Paste the link that the host sent you.',
    'no-link': 'There is no Nightwood link in this text. Copy the whole link from the host’s message.',
    cut: 'The link is cut off. Copy all of it, or ask the host to send it again or show the QR code.',
    mangled: 'Some letters in the link were changed on the way. Ask the host to send it again or show the QR code.',
    newer: 'This link was made by a newer Nightwood. Update the app from the home screen, then open it again.',
  } satisfies Record<LinkProblem, string>,
  notLoaded: 'This part of the app couldn’t be loaded',
  notLoadedHint: 'Connect to the network and try again. If that doesn’t help, reload: your seat and moves are saved.',
  crashed: 'Something went wrong',
  crashedHint: 'Your seat and your moves are saved. Reload to go on; if you are offline, connect first.',
};
