/** Friends who play on the host's phone while others use their own. */
export const sharing = {
  add: 'Add a friend with no phone',
  heading: 'On this phone',
  hint: 'A friend can play on this phone. You take turns, a cover hides your secrets from each other, and phases last longer.',
  nextGame: 'Whoever is added now gets a seat in the next game, or when one is handed over.',
  name: 'Your friend’s name',
  tag: (host: string) => `sharing a phone with ${host}`,
  pass: 'Pass on',
  passBy: (name: string) => `${name}: hide and pass on`,
  whoIsIt: 'Who has the phone? Nobody else should look.',
  noneAwaited: 'No more turns are needed. Take the phone again to talk or change a move.',
  hasHad: 'has had a turn',
  removeHint: 'Their seat stays in the game, empty, until you give it to a bot or a substitute.',
  gotPhone: 'If a friend gets a phone, let them open the room’s link there, then use “Hand a seat over”.',
  willMove: (names: string) => `Those who play on this phone will have to use the new host’s: ${names}.`,
  moved: (names: string) => `Now playing on this phone: ${names}`,
  movedHint: 'Friends with no phone use the host’s. If they aren’t with you, open Menu → On this phone.',
};
