import type { Ability, Season } from '../../../../../engine/cabin';
import { counted } from '../../plural';

type Chapter =
  'phases' | 'votes' | 'closet' | 'actions' | 'repeats' | 'day' | 'doubles' | 'poltergeist' | 'clones' | 'end';

/** All that the book's text depends on: a season, and the version of the rules with its sizes of table. */
export interface Edition extends Season {
  rules: number;
  players: { min: number; max: number };
}

/** A rule that starts with "§ " is our ruling. A chapter with no rules doesn't apply to the season, and is left out. */
export interface BookText {
  story: string;
  basics: string[];
  chapters: Record<Chapter, { title: string; rules: string[] }>;
  baddies: string[];
  /** What an action's own description leaves out. */
  finePrint: Partial<Record<Ability, string[]>>;
}

const only = (applies: boolean, ...rules: string[]) => (applies ? rules : []);
const cardsIn = ({ roles }: Edition) => Object.values(roles).reduce((sum, count) => sum + count);
const hasDoubles = ({ roles }: Edition) => Object.values(roles).some((count) => count > 1);
const few = (count: number) => ['one', 'two', 'three', 'four'][count - 1] ?? String(count);

const textOf = (season: Edition): BookText => ({
  story: `The graduation trip has broken down outside an old castle. There is food for ${counted(season.days, 'day')}, something is knocking in the walls, and ${few(season.baddieCount)} of you would rather nobody left.`,
  basics: [
    `The bus has ${season.startParts} of the ${counted(season.partsNeeded, 'part')} that it needs. Scavenge parts into the garage, then install them. Once it is whole, the graduates win.`,
    `There ${season.baddieCount === 1 ? 'is one secret baddie' : `are ${few(season.baddieCount)} secret baddies`} among you. They win if the bus is destroyed, or is still broken after ${counted(season.days, 'day')}.`,
    '§ They also win if every graduate dies.',
    'At night you talk, and vote on whether to lock someone in the closet or let someone out. In the morning you vote on who. By day you act, in silence.',
    `Trust runs from 0 to 5 and starts at 3. It is the weight of your morning vote, and at 0 you are locked up.${season.publicTrust ? '' : ' You see only your own.'}`,
    'You can’t do the same thing to the same target twice, so share out the work.',
  ],
  baddies: [
    season.baddies === 'roles'
      ? '§ A baddie also holds a role, and can use its actions.'
      : 'A baddie is dealt as a classmate, with no role’s actions.',
    ...only(
      season.baddieCount > 1,
      'They know each other, and can pass notes at night and in the morning, from the closet too.',
      'No two of them can choose the same baddie action on one day.',
      '§ The later of two such choices is refused.',
      '§ They share their poison and their mass trap, and one record of victims. Whatever another baddie chose is marked “tried before”.',
    ),
    '§ Poison or the mass trap is used up only when it is really placed.',
    season.rules > 1
      ? 'A trap that fails for any reason bars a second one on that victim, even if the poltergeist or a scare changed it.'
      : '§ A failed trap bars a second one on that victim, unless the poltergeist or a scare changed it.',
  ],
  chapters: {
    phases: {
      title: 'Night, morning, day',
      rules: [
        `§ ${season.players.min} to ${season.players.max} play. The deck has ${counted(cardsIn(season), 'role')}${hasDoubles(season) ? ', some of them alike' : cardsIn(season) > 1 ? ', all different' : ''}. Spare cards are left out at random, and if there are too few, the rest are classmates.`,
        '§ One more role, which the original names and never defines, is left out.',
        'Night: talk, the first vote, and at most one night action. Morning: talk and the second vote. Day: one action each, and no talk at all.',
        'In the Classic pace the night ends at 18:00, the morning at 21:00 and the day at midnight, in the room’s time zone, unless the lobby sets other hours.',
        'The dead can only read.',
        '§ You may change a vote or an action until the phase ends, but it goes to the back of the queue. If a change is refused, the earlier choice stands.',
        `§ Everyone sees who is alive, the closet, ${season.publicTrust ? 'trust, ' : ''}the parts, every ballot in order and each vote’s outcome. Totals, causes${season.poltergeist ? ', the poltergeist’s roll' : ''} and roles stay secret.`,
        ...only(!season.publicTrust, '§ You see your own trust, and nobody else’s until the end.'),
        ...only(season.revealRoles, '§ A death shows that character’s role and side.'),
      ],
    },
    votes: {
      title: 'The two votes',
      rules: [
        'The first vote is to lock or to release. One vote each; abstentions are ignored, and a tie is drawn at random. With a full closet, locking means a swap.',
        '§ With an empty closet, releasing means locking nobody, and there is no second vote. The first vote is counted after the night actions and before lock-ups at trust 0.',
        'The second vote names a character. Each ballot weighs the voter’s trust, and a tie for first place changes nothing.',
        'When the vote is to lock, whoever doesn’t vote votes against themselves.',
        season.selfVoteInRelease
          ? '§ When it is to release, silence is a vote for oneself too. If someone who is free comes first or ties for first that way, nobody leaves.'
          : '§ When it is to release, abstentions count for nothing, and with no weight cast nobody leaves.',
        '§ Someone locked up that very night can be voted out.',
      ],
    },
    closet: {
      title: 'The closet',
      rules: [
        `It holds ${few(season.closetPlaces)}. When someone enters a full closet, ${season.closetPlaces === 1 ? 'its inmate leaves' : 'the inmate with the most trust leaves; a tie is drawn'}.`,
        'Inmates can talk, but can’t vote, act or be targeted.',
        'Trust 0 locks you up. Whoever leaves with trust 0 gets 1.',
        '§ That is checked once at the end of each night and day, in seat order.',
        'Each stay costs you one action for good, and only you are told which.',
        '§ It is drawn from the common and role actions that you still have. The Actress’s copying counts as one.',
      ],
    },
    actions: {
      title: 'How actions work',
      rules: [
        'A target is another living character outside the closet.',
        '§ Only Fortify, Joke and Show photos may name yourself.',
        '§ You visit someone when your action names them and leaves the house. If a guard foils you, or there is nothing to do, you have still left and can be seen.',
        'Night actions run in the order in which they were declared. Trust stays between 0 and 5 after each.',
        season.autoAction
          ? 'If you choose nothing by day, you do a random action. You are told what you did.'
          : 'If you choose nothing by day, you stay home.',
        '§ A random action is an even draw of a kind and then of a target, and never a baddie action. After a random or changed action you learn no findings, nor whether it was blocked.',
        'A target can be changed in secret, so a finding never says whom it is really about.',
        '§ An action counts as done if it was carried out, in vain or not, as it stood after any change.',
      ],
    },
    repeats: {
      title: 'No repeats',
      rules: [
        'Nobody may do the same action to the same target twice in a game. An action with no target, such as Scavenge or Install, works once. Sabotage and Steal are exempt.',
        '§ So are Clone, Recall and Overhear. Listen and Rummage draw someone new each time.',
        `A blocked, cancelled or futile action is spent. One whose kind or target was changed is not${season.rules > 1 ? ', except a baddie’s Trap' : ''}.`,
        '§ Since you can’t always know which, the menu marks what you believe is spent as “tried before”. You may still choose it: it runs if it was unspent, and otherwise counts as choosing nothing.',
      ],
    },
    day: {
      title: 'The day, step by step',
      rules: [
        season.autoAction
          ? '1. The silent get random actions, and then the scared do.'
          : '1. The scared get random actions.',
        season.poltergeist ? '2. The poltergeist rolls.' : '2. The poltergeist would roll, but this game has none.',
        '3. Poison is given.',
        '4. Lure.',
        '5. Snap. The victim’s action doesn’t happen, unless it already has.',
        '§ 6. Guards and rescuers take their posts, and then traps are set.',
        '7. Follow.',
        '8. Sabotage and Steal.',
        '9. Scavenge, then Install.',
        '10. Check on, Listen, Rummage, Probe, the Photographer’s watch and Dreamcatcher.',
        '11. Traps kill, all at once.',
        '12. Yesterday’s poison kills.',
        '13. Clone; lock-ups at trust 0; the ending is checked.',
      ],
    },
    doubles: {
      title: 'Several of one role',
      rules: [
        ...only(
          hasDoubles(season),
          '§ Each holder of a role has its trait, and their own record of repeats. Night actions keep their order.',
        ),
        ...only(season.roles.headman > 1, '§ Of two Headmen who expel each other, the first prevails.'),
        ...only(season.roles.psychologist > 1, '§ Two scares of one character give one random action.'),
        ...only(season.roles.blonde > 1, '§ Blondes act at the same moment, so one can’t stop another’s Lure.'),
        ...only(
          season.roles.athlete > 1,
          '§ Athletes act at the same moment, so two who snap each other both die. Of two Redirects of one action, the later prevails.',
        ),
        ...only(
          season.roles.scrounger > 1,
          '§ Several Scroungers find two parts, as one does. Borrowed trust can’t be borrowed on.',
        ),
        ...only(
          season.roles.engineer > 1,
          '§ Several Engineers install two parts, as one does. Each may have a clone, but a body is cloned once: they choose in seat order.',
        ),
        ...only(
          season.roles.actress > 1,
          '§ Actresses act at the same moment, after the role’s own holders. One has nothing to copy from another.',
        ),
      ],
    },
    poltergeist: {
      title: 'The poltergeist',
      rules: only(
        season.poltergeist,
        'Each day it picks, with even chances, the bus, the garage or one free character. It never picks the Exorcist, a clone or anyone with a dreamcatcher.',
        'A place loses a part, unless it is warded.',
        'A character’s action is blocked, changed to another kind, or, if it names someone, turned on another target.',
        '§ It never destroys the bus. It picks only kinds and targets that the actor could have chosen; if there are none, the action stands.',
      ),
    },
    clones: {
      title: 'Clones',
      rules: only(
        season.roles.engineer > 0,
        'A clone replaces someone killed that day outside the closet, if the cloner is still alive. No death is announced; only the cloner and the victim are told.',
        'The cloner speaks and votes as the clone, but its ballots weigh nothing.',
        '§ It votes only while its cloner is free. It keeps its trust, has no action, trait or side, stays home, can be targeted, and counts as dead for the ending.',
        'It is destroyed, and announced dead, when it would enter the closet (nobody is let out for it) or when its cloner makes another.',
        '§ So it is when it is killed or its cloner dies, and it can’t be cloned again. Earlier poison doesn’t pass to it, but it can be poisoned anew.',
      ),
    },
    end: {
      title: 'The end',
      rules: [
        'Sabotage of a bus with no parts wins for the baddies at once.',
        '§ The rest of that day doesn’t happen.',
        '§ Otherwise each day ends with three checks. First, if no graduate is alive, the baddies win.',
        `Then, with ${counted(season.partsNeeded, 'part')} on the bus, the graduates win. Last, if day ${season.days} is over, the baddies win.`,
        'Locking up or killing every baddie doesn’t end the game. The bus still has to be mended.',
      ],
    },
  },
  finePrint: {
    follow: ['§ The day’s changes of trust are added up, then kept between 0 and 5. Following the dead does nothing.'],
    install: ['§ A part found today can be installed today, but can’t be stolen today.'],
    check: [
      '§ You learn the place: the junkyard, the garage, the bus, the forest, somewhere outside, someone’s room, or home.',
    ],
    listen: [
      `§ It is an even draw among their role, which comes ${season.factShowsSide ? 'with' : 'without'} their side, and each day action that they have done.`,
    ],
    rescue: [
      'Rescuing the owner of a mass trap makes you a visitor, and kills you. Rescuing one of the visitors doesn’t.',
    ],
    lure: ['§ They count as having left the house, even if they were idle, blocked, a clone, or had already acted.'],
    snap: [
      'The wait starts even if you are blocked.',
      '§ It also starts if the target was changed, or if a scare or the poltergeist made you do it; not if they replaced it.',
    ],
    rummage: ['You learn neither the day nor the target.', '§ It may be today’s action.'],
    clone: [
      '§ You choose blind, and may rank whom you would prefer. If none of them dies, one of the day’s dead is drawn.',
    ],
    dreamcatcher: [
      season.dreamcatcherLasts
        ? '§ It starts to work the next day, and lasts for good.'
        : '§ It works on the next day only.',
    ],
    trap: [
      'If it fails, you aren’t told.',
      ...only(
        season.rules > 1 && season.poltergeist,
        '§ If the poltergeist moves it to someone else, it is spent only on the one you named.',
      ),
    ],
    'mass-trap': [
      'It spares an owner who is in the closet. If the room is fortified as you set it, you keep it, and the baddies are told.',
      '§ It belongs to the room: it outlives its owner, and kills their clone and visitors.',
    ],
    poison: ['§ You stay in to give it. It kills even in the closet, and a second dose doesn’t put it off.'],
    expel: ['They aren’t told.'],
    scare: ['§ They are always told what they did, and act even if the house rules keep the silent home.'],
    recall: [
      'Only after a day on which you visited someone and weren’t told that you were blocked.',
      '§ A trap that a guard or fortification stopped didn’t reach them. One that they survived did.',
    ],
    redirect: [
      'An action with no target fails instead.',
      '§ For repeats, only your first target counts. Pointing an action at the target it had changes nothing.',
    ],
    borrow: [
      '§ They keep their own vote. You get their full trust even if they are expelled or a clone; borrowing from yourself adds nothing.',
    ],
    fortify: ['No mass trap can be set on that room either.', '§ One that is already ticking still goes off.'],
    overhear: [
      '§ From the second night on.',
      '§ You learn one other character’s action, without its target. They may be dead by now.',
    ],
    photos: ['§ Once for each target, whichever way you moved their trust.'],
    imitate: [
      '§ Your own ballots are skipped; weightless ones count, and a clone lends the dead character’s role.',
      '§ You pick your own target and keep your own record of repeats. You copy no trait and no baddie action, and act just after the original would.',
    ],
  },
});

export const book = {
  headings: {
    basics: 'In a minute',
    cards: 'Roles and actions',
    common: 'Everyone',
    baddies: 'The baddies',
    details: 'In full',
  },
  roleNames:
    'A role’s name only says who can do what. The original rules ask you not to call a character by it in talk, unless they have pointed to that role themselves.',
  textOf,
};
