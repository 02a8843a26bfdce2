import type { HouseRules } from '../../../../../engine/forest/house-rules';

/** A rule that starts with `§ ` is shown as our ruling. */
export const book = {
  aim: 'Predators hide among the herbivores. A team wins, its departed too, when only its members are left.',
  aimWithParity:
    'Predators hide among the herbivores. The herbivores must be rid of them all before they are half of the living. A team’s departed win with it.',
  roles: 'Who lives here',
  inDeck: (count: number) => (count > 0 ? `in this game: ${count}` : 'not in this game'),
  chapters: ({ parity, secretBallot, tie, lastWords }: HouseRules, version: number) => [
    {
      title: 'Night',
      rules: [
        `${version > 1 ? 'The first night is short:' : 'On the first night'} everyone learns their role and the wolves meet. Only the Mole acts.`,
        'Later nights go in this order: wolves, Fox, Beaver, Mole.',
        '§ Whoever most wolves name is eaten, and does nothing that night. A tie is drawn by lot. Wolves can eat the Fox, but not a wolf.',
        'Thefts add up over the whole game. At dawn, an animal with two thefts leaves.',
        '§ You are told when you are robbed, and when the Beaver undoes it. He chooses blind, and can undo a second theft on the night it happens.',
        '§ The Mole chooses whose home to dig into, and always finds its owner.',
        '§ The Mole learns a team even if that animal is eaten the same night.',
        '§ Nobody may name themselves at night; naming the same animal again is fine.',
        '§ Dawn tells who was eaten and who left, but not their roles, unless the host turns that on.',
      ],
    },
    {
      title: 'Day',
      rules: [
        'Everyone talks and votes. Whoever has the most votes is exiled, and their role is shown.',
        tie === 'runoff'
          ? '§ After a tie everyone votes once more, for one of those tied. Another tie exiles nobody.'
          : 'A tie exiles nobody.',
        secretBallot
          ? '§ Ballots are secret until the game is over, and can be changed. You may abstain, or vote for yourself.'
          : '§ Ballots are open and can be changed. You may abstain, or vote for yourself.',
        ...(lastWords
          ? [
              '§ The exile has last words first, even if the game is about to end. Nobody else speaks, and the vote stands.',
            ]
          : []),
      ],
    },
    {
      title: 'The end',
      rules: [
        parity
          ? '§ The herbivores win when no predator is left. The predators win as soon as they are half of the living: the Fox alone with the Beaver wins too.'
          : 'The game goes on until one team is alone in the forest. Being as many as the others is not enough.',
        `§ It is a draw if ${parity ? '' : 'only the Fox and the Beaver remain, or if '}nobody leaves for six phases in a row, the first night aside.`,
        ...(tie === 'runoff' ? ['§ A day and its run-off count as one phase.'] : []),
      ],
    },
  ],
};
