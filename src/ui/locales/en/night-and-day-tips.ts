/** What ends the night's tip, by who is near the screen. */
export const THEN = {
  solo: ' Then tap Ready: there is no timer here.',
  own: ' Then tap Ready.',
  shared: '',
};

/** The tips common to games of nights and votes. Each such game spreads them into its own. */
export const nightAndDayTips = {
  runoff: 'The vote was tied, so vote again, among those tied. A second tie exiles nobody.',
  lastWords: 'Only the exile speaks now, and the card is shown afterwards. Last words may be lies too.',
  secrets:
    'Hold “Only for you” each dawn, for your night’s news and some advice. Everyone has it, so looking gives nothing away.',
  talk: 'The bots are talking in the chat. Tap “Lines” there to answer: they weigh what you claim, true or not.',
  listen: 'You have nothing to hide. Ask people why they vote as they do, and see whose story changes.',
  exile: 'An exile shows the card. Look in History at who voted for it, and who didn’t.',
  predict: 'Tap “Predict the ending”, and name the winners and who is who. Right guesses score, early ones most.',
  out: 'You are out, but you still win if your team does. At the end, the story shows what everyone really did.',
  quiet: 'If nobody leaves for six phases in a row, the game is a draw.',
};
