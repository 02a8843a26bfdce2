export const table = {
  open: 'Open a table screen',
  useAsTable: 'Use this screen as the table',
  useAsDealer: 'Use this screen as the dealer',
  hint: 'For a TV or a laptop: it shows what everyone may see, and never a secret.',
  sound: 'Voice and sound',
  voice: 'Narrator',
  voiceHint: 'Reads the public events aloud.',
  noVoice: 'This browser has no voice for English. Add one in the system’s speech settings.',
  chimes: 'Sounds',
  buzz: 'Vibration',
  cuesHint: 'A quiet sign when a phase changes, the same for every role.',
  wake: 'Tap to turn the sound on',
};
