export const title = {
  title: 'Forest Fuss',
  blurb: 'Wolves by night, gossip by day.',
  facts: '5–20 players · 20 minutes',
};
