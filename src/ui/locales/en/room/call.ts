export const call = {
  join: 'Join the call',
  pin: 'Pin a link to a voice call',
  change: 'Change the call’s link',
  title: 'Voice call',
  hint: 'Paste the link to a call, or its whole invitation. Everyone in the room gets a button to join it.',
  field: 'The call’s link',
  save: 'Pin the link',
  unpin: 'Take the link off',
};
