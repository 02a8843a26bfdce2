// For each version of the rules: what to try it on, and the digests that it gives. A released pin is never edited.

/** Every object that takes one of the listed values for each field. */
const combinations = (choices) =>
  Object.entries(choices).reduce(
    (all, [name, values]) => all.flatMap((one) => values.map((value) => ({ ...one, [name]: value }))),
    [{}],
  );

/** A valid setup spoilt in each way: a field missing, of the wrong type or unknown, and no object at all. */
const spoilt = (setup) => [
  ...Object.keys(setup).flatMap((name) => {
    const { [name]: _, ...rest } = setup;
    return [rest, { ...setup, [name]: 'nonsense' }];
  }),
  { ...setup, nonsense: true },
  null,
];

const BOTH = [false, true];
const forestSetups = (specials) => combinations({ specials, revealRoles: BOTH });
const houseRules = combinations({ parity: BOTH, secretBallot: BOTH, tie: ['nobody', 'runoff'], lastWords: BOTH }).map(
  (rules) => ({ specials: null, revealRoles: false, ...rules }),
);
const cabinSetups = combinations({
  baddies: ['roles', 'plain'],
  poltergeist: BOTH,
  autoAction: BOTH,
  revealRoles: BOTH,
});
const quietCabin = { baddies: 'roles', poltergeist: false, autoAction: false, revealRoles: true };
const cabinSeasons = [
  { preset: 'even' },
  { name: 'Crowded', baddieCount: 4, closetPlaces: 4, roles: { blonde: 3, athlete: 3, engineer: 3, actress: 3 } },
  { baddies: 'plain', baddieCount: 1, closetPlaces: 1, startParts: 0, partsNeeded: 2, days: 3 },
  { baddieCount: 3, startParts: 9, partsNeeded: 16, days: 14, roles: { headman: 2, scrounger: 2, athlete: 0 } },
  { publicTrust: false, selfVoteInRelease: true, revealRoles: true },
  { factShowsSide: false, dreamcatcherLasts: false, roles: { psychologist: 4, exorcist: 4 } },
].map((fields) => ({ baddies: 'roles', poltergeist: true, autoAction: true, revealRoles: false, ...fields }));
/** Each number at and just past its limits. */
const cabinEdges = Object.entries({
  baddieCount: [0, 1, 4, 5],
  startParts: [-1, 0, 7, 8],
  partsNeeded: [3, 4, 16, 17],
  days: [0, 1, 1.5, 20, 21],
  closetPlaces: [0, 1, 6, 7],
  roles: [{}, { blonde: -1 }, { blonde: 8 }, { blonde: 9 }, { classmate: 1 }],
  name: ['', 'n'.repeat(60), 'n'.repeat(61)],
}).flatMap(([name, values]) => values.map((value) => ({ ...quietCabin, [name]: value })));

const mafiaRules = combinations({
  firstNight: ['meet', 'full'],
  tie: ['nobody', 'runoff', 'lot'],
  secretBallot: BOTH,
}).map((rules, i) => ({ ...rules, revealRoles: i % 3 === 0, lastWords: i % 4 === 0 }));
const MAFIA_DECKS = ['party', 'plain', 'classic', 'noir', 'carnival', 'shootout'];
const oneOfEach = (ids) => Object.fromEntries(ids.split(' ').map((id) => [id, 1]));
const shippedDeck = {
  roles: {
    ...oneOfEach('detective doctor bodyguard escort jailer driver tracker lookout vigilante miller mayor'),
    ...oneOfEach('mafioso don framer puppeteer maniac jester'),
    mason: 2,
  },
};
const ownCard = (id, fields, ...abilities) => ({
  id,
  name: id,
  portrait: 'stranger',
  team: 'town',
  abilities: abilities.map((ability, i) => ({ id: `use-${i}`, ...ability })),
  ...fields,
});
/** Between them, these have every field and value that no shipped card has. */
const ownDeck = {
  name: 'Own',
  roles: { posse: 3, witch: 1, hermit: 2, traitor: 1, ripper: 1, seer: 1, mafioso: 1, maniac: 1 },
  cards: [
    ownCard(
      'posse',
      { knows: 'same-card', ballotWeight: 0 },
      { effects: ['attack'], joint: true, nights: 'even', target: 'strangers' },
      { effects: ['guard', 'learn-visitors'], target: 'partners', noRepeat: true },
    ),
    ownCard(
      'witch',
      { team: 'mafia', knows: 'mafia', showsAs: 'alone' },
      { effects: ['redirect', 'learn-role'], noRepeat: true, fromNight: 2 },
      { effects: ['swap'], target: 'anyone', noRepeat: true, untilNight: 3 },
    ),
    ownCard(
      'hermit',
      { team: 'alone', goal: 'survive', survives: 2 },
      { effects: ['protect'], target: 'self', uses: 2 },
    ),
    ownCard('traitor', { team: 'mafia', ballotWeight: 3 }, { effects: ['disguise'], as: 'town', nights: 'odd' }),
    ownCard('ripper', { team: 'alone', goal: 'be-last', survives: 1 }, { effects: ['block', 'attack'] }),
    ownCard('seer', { knows: 'mafia', text: 'Sees.' }, { effects: ['learn-visit', 'learn-team'] }),
  ],
};

export const PINS = {
  'forest 1': {
    setups: [
      ...forestSetups([null]),
      ...forestSetups(
        combinations({ wolf: [-1, 0, 1, 1.5, 4, 19, 20], fox: [0, 1, 2], beaver: [0, 1, 2], mole: [0, 1, 2] }),
      ),
      ...spoilt({ specials: null, revealRoles: false }),
    ],
    tables: [
      // The default deck depends on the size of the table.
      ...combinations({ setup: forestSetups([null]), players: Array.from({ length: 16 }, (_, i) => 5 + i) }),
      ...combinations({
        setup: forestSetups([
          ...combinations({ wolf: [1, 3], fox: [0, 1], beaver: [0, 1], mole: [0, 1] }),
          ...combinations({ wolf: [0], fox: [1], beaver: [0, 1], mole: [0, 1] }),
        ]),
        players: [7],
      }),
      // Random play seldom ends in a draw.
      ...combinations({ setup: forestSetups([null]), players: [8], only: [[]] }),
    ],
    digests: {
      setups: '61263933f211c1a2',
      deal: '4fb5f9401327f1d8',
      turn: '486f569c5fc36264',
      board: '981f85b99a7bd235',
      news: '629ba4e078c2ec75',
      notices: '093d1b0fe459ba3c',
      view: '78913facab1c8588',
      menu: '0cb54f4574464606',
      speaker: 'e39f2bce5fdcaf80',
      faction: '9299d94b57cf5a4d',
      refusals: '7756ad46e4a4f88a',
    },
  },

  'forest 2': {
    setups: [
      ...forestSetups([null]),
      ...houseRules,
      ...spoilt(houseRules.at(-1)),
      ...[2, 3, 9].map((wolf) => ({ ...houseRules.at(-1), specials: { wolf, fox: 1, beaver: 0, mole: 0 } })),
    ],
    tables: [
      ...combinations({ setup: forestSetups([null]), players: [5, 12] }),
      ...combinations({ setup: houseRules, players: [6, 11] }),
      { setup: houseRules.at(-1), players: 8, only: [] },
    ],
    digests: {
      setups: '9fd899ecbfcc0174',
      deal: '4cac7603c3225f53',
      turn: '707af3f0a21f00a1',
      board: '08d126259f5b8c62',
      news: 'e9b4efd67cc97611',
      notices: '0ecb1d99996719ce',
      view: '6b090edf3f1745ad',
      menu: '1844e2b29b9a8f47',
      speaker: 'ad2312ba69ab351d',
      faction: '8e87dbb74af96bf7',
      refusals: '64484480f02a6f5e',
    },
  },

  'cabin 1': {
    setups: [...cabinSetups, ...spoilt(cabinSetups[0])],
    tables: [
      ...combinations({ setup: cabinSetups, players: [8, 11, 13, 16] }),
      // What random play seldom comes to: a mended bus, a destroyed one, no graduates left, a foiled trap, many clones.
      { setup: quietCabin, players: 16, seed: 2, only: ['scavenge', 'install'] },
      { setup: quietCabin, players: 8, seed: 0, only: ['sabotage'] },
      { setup: quietCabin, players: 8, seed: 2, only: ['trap', 'poison', 'mass-trap', 'snap'] },
      { setup: quietCabin, players: 11, seed: 6, only: ['mass-trap', 'fortify'] },
      ...combinations({
        setup: [quietCabin],
        players: [11, 12, 13],
        only: [['trap', 'poison', 'snap', 'clone', 'rescue']],
      }),
    ],
    digests: {
      setups: '7af4984ed8c9e277',
      deal: '3fdaca5f2aae0c67',
      turn: '6dbcebaee7e43867',
      board: 'c2766faaf995bd68',
      news: 'd81719f5c4cad1a3',
      notices: '0eea0d901846748a',
      view: '366c628f7936ec94',
      menu: 'ea0c7498ce614d9c',
      speaker: '47bd236e5beb4df3',
      faction: '93638cec9aa443df',
      refusals: '8aa391793a9a16cb',
    },
  },

  'cabin 2': {
    setups: [...cabinSetups, ...cabinSeasons, ...cabinSeasons.flatMap(spoilt), ...cabinEdges],
    tables: [
      ...combinations({ setup: [cabinSetups[6], cabinSetups[9]], players: [8, 11] }),
      ...combinations({ setup: cabinSeasons, players: [9, 20] }),
      // The preset depends on the size of the table.
      ...combinations({
        setup: [cabinSeasons[0]],
        players: Array.from({ length: 13 }, (_, i) => 8 + i),
        only: [['sabotage']],
      }),
      // What random play seldom comes to: a mended bus, traps that go astray, and holders of one role who meet.
      { setup: { ...quietCabin, partsNeeded: 4 }, players: 12, only: ['scavenge', 'install'] },
      ...combinations({
        setup: [cabinSeasons[1]],
        players: [8, 10, 12],
        only: [
          ['trap', 'scare'],
          ['lure', 'snap', 'clone'],
        ],
      }),
    ],
    digests: {
      setups: 'f6dec0c2a8442e91',
      deal: '6c9b87ab24453859',
      turn: '8a0268d3d9f1663f',
      board: '150362f0fa2a9fef',
      news: 'cabbd12457056bf9',
      notices: '5187c06999c5cdd8',
      view: '57ddaa20e6173299',
      menu: '74b87f8a9adc6dcf',
      speaker: '5f1d65ffdc2ea129',
      faction: '0e98d51ec0b1ed28',
      refusals: '3db87478057fbb56',
    },
  },

  'mafia 1': {
    setups: [
      ...[...MAFIA_DECKS, shippedDeck, ownDeck].map((deck) => ({ deck })),
      ...spoilt({ deck: 'party', ...mafiaRules[0] }),
      ...spoilt(ownDeck).map((deck) => ({ deck })),
      ...spoilt(ownDeck.cards[0]).map((card) => ({ deck: { roles: { mafioso: 1 }, cards: [card] } })),
    ],
    tables: [
      ...[0, 1].map((seed) => ({ setup: { deck: shippedDeck }, players: 20, seed })),
      ...mafiaRules.map((rules) => ({ setup: { deck: ownDeck, ...rules }, players: 12 })),
      ...mafiaRules.map((rules) => ({ setup: { deck: shippedDeck, ...rules }, players: 20 })),
      // A named deck depends on the size of the table. With no moves, each of these is a short draw.
      ...combinations({
        setup: MAFIA_DECKS.map((deck) => ({ deck })),
        players: Array.from({ length: 17 }, (_, i) => 4 + i),
        only: [[]],
      }),
    ],
    digests: {
      setups: '71fb80cd4faff94c',
      deal: '494456a26e11e66c',
      turn: '6bccf9c6febfde4f',
      board: '78a2a1d6344e559f',
      news: '4aaec8b74ec5cbd3',
      notices: 'edca82ef1e1b61bc',
      view: '818890a87f3ae884',
      menu: '6662d354926098dd',
      speaker: 'd91802642dae20e9',
      faction: '01685d8b3eb7f453',
      refusals: 'aa987a1ebb7c2ba4',
    },
  },
};
