export const welcome = {
  howToPlay: 'How to play',
  understood: 'I’ve got the idea',
  howToWin: 'How to win:',
  tip: 'Tip',
  gotIt: 'Got it',
  noTips: 'No more tips',
  tips: 'Tips',
  tipsHint: 'They explain each rule when it first matters.',
  moreTips: (count: number) => `${count} more`,
};
