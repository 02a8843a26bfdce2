export const title = {
  title: 'Cabin in the Woods 3',
  blurb: 'Mend the bus and escape the castle.',
  facts: '8–16 players · an evening or ten days',
};
