import type { Effect, Goal } from '../../../../../engine/mafia/card';
import type { HouseRules } from '../../../../../engine/mafia/deck';

export interface DeckFacts {
  effects: ReadonlySet<Effect>;
  hasMafia: boolean;
  hasJoint: boolean;
  hasUses: boolean;
  /** Whether a card has more than one ability. */
  hasChoice: boolean;
  /** Whether a card outlives attacks. */
  hasArmour: boolean;
  /** Whether a ballot weighs more or less than 1. */
  hasWeights: boolean;
  /** Whether different cards want to be the last. */
  hasRivalKillers: boolean;
  /** The names of the cards with each goal, as a list. It is empty if there are none. */
  loners: Record<Goal, string>;
}

const TIE = {
  nobody: 'A tie exiles nobody.',
  runoff: 'After a tie everyone votes once more, for one of those tied. Another tie exiles nobody.',
  lot: 'After a tie, one of those tied is exiled by lot.',
};

/** The rule book's sentences. `book.ts` picks those that a table's deck needs. */
export const book = {
  aim: ({ hasMafia }: DeckFacts) =>
    `${hasMafia ? 'The Mafia hide' : 'A killer hides'} among the townspeople. By night the cards act in secret, and by day everyone votes on whom to exile. A team’s dead win with it.`,
  cards: 'The cards in this game',
  otherCards: (count: number) => `Cards that aren’t in this game (${count})`,

  night: {
    title: 'Night',
    order: 'The order of the night',
    first: ({ firstNight }: HouseRules): string =>
      firstNight === 'full'
        ? 'The game opens with a night like any other.'
        : 'On night 1 everyone learns their card, and partners meet. Nobody acts.',
    choice:
      'Each night you choose one action, on a living player. With none to take, you name a suspect, which does nothing.',
    suits:
      'Some cards have a choice of actions, so everyone taps a suit. “Only for you” says what each suit does for you that night.',
    pairs: 'Some actions name two players, so everyone taps two. An action that needs one takes the first.',
    joint:
      'A shared attack is settled first: it goes to whoever was named most, and a tie is drawn. The first to have named that player goes, and the rest stay home.',
    alterations: (kinds: string) =>
      `Actions that alter others (${kinds}) come before the rest. One that no other alters goes first.`,
    loop: (kinds: string[]) =>
      `Where that leaves a choice, ${kinds.length > 1 ? `it is ${kinds.join(', then ')}, and within a kind ` : ''}whoever chose earlier goes first. Changing your choice puts you last.`,
    kinds: { swap: 'swaps', block: 'blocks', redirect: 'redirects' },
    blocked: 'A blocked action doesn’t happen. You are told so only if it would have told you something.',
    moved:
      'A changed action may land on anyone, even you, and you aren’t told. So a finding never says whom it is about.',
    protect: 'Protection stops every attack on that player that night.',
    guard: 'A guard who takes an attack suffers it like any other, and nobody can take it over.',
    disguise: 'A disguise fools only a team check, and only that night. Of two, the one chosen later holds.',
    armour: 'A card that outlives attacks counts each one, even in one night. Only its holder is told.',
    visits: 'Every action that happens visits its target. Naming a suspect is no visit.',
    twoVisits: 'A swap visits both players, and a redirect only the first.',
    dying: 'Attacks and findings come last, all at once, so dying doesn’t cancel an action.',
    uses: 'A limited use is spent even if nothing comes of it.',
    dawn: ({ revealRoles }: HouseRules): string =>
      revealRoles
        ? 'Dawn tells who died, and shows their cards.'
        : 'Dawn tells who died, but not their cards, nor who did it.',
  },

  day: {
    title: 'Day',
    vote: 'Everyone talks and votes. Whoever has the most votes is exiled, and their card is shown.',
    tie: ({ tie = 'nobody' }: HouseRules) => TIE[tie],
    ballots: ({ secretBallot }: HouseRules) =>
      `Ballots are ${secretBallot ? 'secret until the game is over,' : 'open'} and can be changed. You may abstain, or vote for yourself.`,
    weights: ({ secretBallot }: HouseRules) =>
      `Not every ballot counts as one, and nobody is told whose. ${secretBallot ? 'The totals count weights.' : 'The tally on screen counts heads, so the result may differ from it.'}`,
    lastWords: 'The exile has last words first. Nobody else speaks, and the vote stands.',
  },

  end: {
    title: 'The end',
    order: 'After each night and day, the first of these that holds ends the game.',
    exiled: (cards: string) => `${cards}: wins on being exiled.`,
    last: (cards: string) => `${cards}: wins if alive with at most one other player.`,
    rivals: 'If the last two are lone killers with different cards, it is a draw.',
    town: ({ hasMafia, loners }: DeckFacts) =>
      `The town wins when no ${hasMafia ? `Mafia${loners['be-last'] ? ' and no lone killer' : ''}` : 'lone killer'} is left.`,
    mafia: ({ loners }: DeckFacts) =>
      `The Mafia win when they are at least half of the living${loners['be-last'] ? ', and no lone killer is left' : ''}.`,
    draw: 'It is a draw if nobody is left alive, or if nobody leaves for six nights and days in a row, night 1 aside.',
    survive: (cards: string) => `${cards}: wins too if alive at the end, however the game ends.`,
  },
};
