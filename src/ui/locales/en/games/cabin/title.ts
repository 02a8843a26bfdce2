export const title = {
  title: 'Cabin in the Woods 3',
  subtitle: 'Ghosts of the Old Castle',
  blurb: 'Mend the bus and get away.',
  facts: '8–20 players · an evening or ten days',
};
