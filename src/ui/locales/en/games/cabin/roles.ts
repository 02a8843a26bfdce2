import type { Role, Side } from '../../../../../engine/cabin';

interface RoleWords {
  name: string;
  /** A comic line about the character. It tells nothing of the rules. */
  quip: string;
  /** The role's actions in a few words, since the card shows only while it is held down. */
  gist: string;
  trait?: string;
}

export const roles: Record<Role, RoleWords> = {
  headman: {
    name: 'Headman',
    quip: 'Takes the register even at a funeral. The deceased is marked absent.',
    gist: 'By day, finds out where someone went. At night, can strip someone of their action and their votes.',
    trait: 'Starts with trust 5.',
  },
  psychologist: {
    name: 'Psychologist',
    quip: 'Two podcasts in, and already knows that it’s all about your mother.',
    gist: 'By day, draws secrets out of the closet’s inmates. At night, scares someone into acting at random.',
  },
  survivalist: {
    name: 'Survivalist',
    quip: 'Packed for the end of the world, and is a little let down that it’s only ghosts.',
    gist: 'By day, pulls someone out of any trap. At night, works out whether there really was one.',
  },
  blonde: {
    name: 'Blonde',
    quip: 'Only asked for help finding an earring. That was six hours and one forest ago.',
    gist: 'By day, lures someone off into the forest, away from their plans. At night, costs someone their good name.',
  },
  athlete: {
    name: 'Athlete',
    quip: 'Was told to use his head, and the door never stood a chance.',
    gist: 'By day, can kill with bare hands. At night, points someone’s action at another target.',
    trait: 'Survives every trap.',
  },
  scrounger: {
    name: 'Scrounger',
    quip: 'Came on the trip with an empty bag. It no longer closes.',
    gist: 'By day, goes through other people’s things. At night, borrows someone’s trust for the morning vote.',
    trait: 'Finds two parts at the junkyard instead of one.',
  },
  engineer: {
    name: 'Engineer',
    quip: 'Set out to mend the kettle. The kettle now has opinions.',
    gist: 'By day, can replace someone just killed with a clone, and speak for it. At night, makes a room trap-proof.',
    trait: 'Installs up to two parts instead of one.',
  },
  actress: {
    name: 'Actress',
    quip: 'Would gladly be the first to die, if they let her do a second take.',
    gist: 'By day, plays the role of whoever voted last. At night, wins someone trust with a joke.',
    trait: 'Her trust never drops below 1.',
  },
  paranoid: {
    name: 'Paranoid',
    quip: 'Suspects everyone. Has a file on himself, too, and it looks bad.',
    gist: 'By day, finds out what someone was planning. At night, overhears what someone did yesterday.',
  },
  photographer: {
    name: 'Photographer',
    quip: 'Will come to your rescue the moment the light is right.',
    gist: 'By day, keeps a lens on a room, the bus or the garage. At night, shows photos that win or lose trust.',
  },
  exorcist: {
    name: 'Exorcist',
    quip: 'Has cast out three demons and the maths teacher. Only the teacher came back.',
    gist: 'Keeps the poltergeist off: from people by day, from the bus or the garage at night.',
    trait: 'The poltergeist never touches the Exorcist.',
  },
  classmate: {
    name: 'Classmate',
    quip: 'Third from the left in the class photo. Or is that a coat stand?',
    gist: 'No special gift: just the common actions, a vote and a head to think with.',
  },
};

interface SideWords {
  /** What one member of the side is called. */
  one: string;
  wins: string;
}

export const sides: Record<Side, SideWords> & { baddies: Pick<RoleWords, 'quip'> } = {
  graduates: {
    one: 'Graduate',
    wins: 'The graduates win',
  },
  baddies: {
    one: 'Baddie',
    quip: 'Promised that the class would stay together for ever, and meant it.',
    wins: 'The baddies win',
  },
};
