export const title = {
  title: 'Mafia',
  blurb: 'The town sleeps. The Mafia wake up.',
  facts: '4–20 players · roles of your own',
};
