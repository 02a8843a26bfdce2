import type { Role, Side } from '../../../../../engine/cabin';

interface RoleWords {
  name: string;
  /** The role's actions in a few words, since the card shows only while it is held down. */
  gist: string;
  trait?: string;
}

export const roles: Record<Role, RoleWords> = {
  headman: {
    name: 'Headman',
    gist: 'By day, finds out where someone went. At night, can strip someone of their action and their votes.',
    trait: 'Starts with trust 5.',
  },
  psychologist: {
    name: 'Psychologist',
    gist: 'By day, draws secrets out of the closet’s inmates. At night, scares someone into acting at random.',
  },
  survivalist: {
    name: 'Survivalist',
    gist: 'By day, pulls someone out of any trap. At night, works out whether there really was one.',
  },
  blonde: {
    name: 'Blonde',
    gist: 'By day, lures someone off into the forest, away from their plans. At night, costs someone their good name.',
  },
  athlete: {
    name: 'Athlete',
    gist: 'By day, can kill with bare hands. At night, points someone’s action at another target.',
    trait: 'Survives every trap.',
  },
  scrounger: {
    name: 'Scrounger',
    gist: 'By day, goes through other people’s things. At night, borrows someone’s trust for the morning vote.',
    trait: 'Finds two parts at the junkyard instead of one.',
  },
  engineer: {
    name: 'Engineer',
    gist: 'By day, can replace someone just killed with a clone, and speak for it. At night, makes a room trap-proof.',
    trait: 'Installs up to two parts instead of one.',
  },
  actress: {
    name: 'Actress',
    gist: 'By day, plays the role of whoever voted last. At night, wins someone trust with a joke.',
    trait: 'Her trust never drops below 1.',
  },
  paranoid: {
    name: 'Paranoid',
    gist: 'By day, finds out what someone was planning. At night, overhears what someone did yesterday.',
  },
  photographer: {
    name: 'Photographer',
    gist: 'By day, keeps a lens on a room, the bus or the garage. At night, shows photos that win or lose trust.',
  },
  exorcist: {
    name: 'Exorcist',
    gist: 'Keeps the poltergeist off: from people by day, from the bus or the garage at night.',
    trait: 'The poltergeist never touches the Exorcist.',
  },
  classmate: {
    name: 'Classmate',
    gist: 'No special gift: just the common actions, a vote and a head to think with.',
  },
};

interface SideWords {
  /** What one member of the side is called. */
  one: string;
  aim: string;
  wins: string;
}

export const sides: Record<Side, SideWords> = {
  graduates: { one: 'Graduate', aim: 'Get all 8 parts on the bus within ten days.', wins: 'The graduates win' },
  baddies: { one: 'Baddie', aim: 'See to it that the bus never leaves.', wins: 'The baddies win' },
};
