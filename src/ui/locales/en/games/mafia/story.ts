import type { Effect, Team } from '../../../../../engine/mafia/card';
import { counted } from '../../plural';

/** `second` is the other seat of a swap or a redirect. `as` is what a disguise shows. */
export interface Aim {
  who: string;
  whom: string;
  second: string;
  as: Team;
}

const SIDES: Record<Team, string> = { town: 'an honest citizen', mafia: 'one of the Mafia', alone: 'a loner' };
const times = (count: number) => (count === 1 ? 'one more attack' : `${count} more attacks`);

export const story = {
  headings: { introductions: 'In the back rooms', closed: 'Case closed' },
  ownRoles: 'New faces in town',
  /** A player with their role, and the name of an invented ability. */
  player: (who: string, role: string) => `${who} (${role})`,
  quoted: (name: string) => `“${name}”`,
  roleWas: (role: string) => `Role: ${role}.`,

  /** One opens each night, in turn. */
  nightfall: [
    'The streetlamps come on, and the town pretends to sleep.',
    'Rain drums on the shutters. Not everyone is behind them.',
    'Fog rolls in from the river and swallows the footsteps.',
    'The last tram has gone. Somewhere a door creaks.',
    'The clock on the town hall strikes two. Nobody is counting.',
  ],
  family: (names: string) => `${names} shake hands over a back table. This is the Mafia.`,
  loneHand: (who: string) => `${who} works for the Mafia, and knows nobody in it.`,
  onlyMafioso: (who: string) => `${who} is all the Mafia that this town has.`,
  spy: (who: string, names: string) => `${who} knows who is in the Mafia: ${names}.`,
  lodge: (names: string, role: string) => `${names} know each other at a glance. They hold the same card: ${role}.`,
  truce: 'It is the first night, and nobody makes a move.',

  /** An ability with one effect and no name of its own. */
  meant: {
    attack: ({ who, whom }) => `${who} turns up a collar and goes after ${whom}.`,
    protect: ({ who, whom }) => `${who} sits up all night to keep ${whom} alive.`,
    guard: ({ who, whom }) => `${who} stands guard at ${whom}’s door.`,
    block: ({ who, whom }) => `${who} sets out to keep ${whom} busy until morning.`,
    redirect: ({ who, whom, second }) => `${who} pulls strings to send ${whom} to ${second}.`,
    swap: ({ who, whom, second }) => `${who} switches the addresses of ${whom} and ${second}.`,
    disguise: ({ who, whom, as }) => `${who} forges papers to pass ${whom} off as ${SIDES[as]}.`,
    'learn-team': ({ who, whom }) => `${who} asks around about whose side ${whom} is on.`,
    'learn-role': ({ who, whom }) => `${who} pulls the file on ${whom}.`,
    'learn-visit': ({ who, whom }) => `${who} tails ${whom} through the wet streets.`,
    'learn-visitors': ({ who, whom }) => `${who} watches ${whom}’s door from across the street.`,
  } satisfies Record<Effect, (aim: Aim) => string>,
  marks: (who: string, whom: string) => `${who} marks ${whom} for death.`,
  /** Any other ability is told by listing these. */
  aims: {
    attack: () => 'to kill',
    protect: () => 'to ward off attacks',
    guard: () => 'to stand guard',
    block: () => 'to stop any move',
    redirect: ({ second }) => `to steer any move towards ${second}`,
    swap: () => 'to make them change places',
    disguise: ({ as }) => `to pass them off as ${SIDES[as]}`,
    'learn-team': () => 'to learn their side',
    'learn-role': () => 'to learn their role',
    'learn-visit': () => 'to see where they go',
    'learn-visitors': () => 'to see who calls',
  } satisfies Record<Effect, (aim: Aim) => string>,
  calls: (who: string, whom: string, aims: string) => `${who} calls on ${whom}, ${aims}.`,
  callsSelf: (who: string, aims: string) => `${who} picks themselves tonight, ${aims}.`,
  uses: (who: string, ability: string, whom: string, aims: string) => `${who} uses ${ability} on ${whom}, ${aims}.`,
  usesOnSelf: (who: string, ability: string, aims: string) => `${who} uses ${ability} on themselves, ${aims}.`,

  suspects: (who: string, whom: string) => `${who} lies awake suspecting ${whom}.`,
  split: (names: string) => `The killers are torn between ${names}, so a coin decides.`,
  leftTo: (partner: string) => `But ${partner} does the job, so there is no need to go out.`,
  overruled: (who: string, partner: string, whom: string) =>
    `But the choice falls on ${whom}: ${partner} goes, and ${who} stays home.`,
  blocked: (by: string) => `But ${by} gets in the way, and nothing comes of it.`,
  /** `isFirst` is false for a deed that had been moved already. */
  swapped: (by: string, one: string, other: string, isFirst: boolean) =>
    `${isFirst ? 'But' : 'Then'} ${by} switches ${one} and ${other}.`,
  redirected: (by: string, isFirst: boolean) => `${isFirst ? 'But' : 'Then'} ${by} pulls the strings.`,
  lands: {
    one: (whom: string) => `So it lands on ${whom} instead.`,
    self: (who: string) => `So it comes right back to ${who}.`,
    back: 'After all that, it lands where it was aimed.',
    swap: (one: string, other: string) => `So it is ${one} and ${other} who change places.`,
    noSwap: (whom: string) => `So both ends of the switch fall on ${whom}.`,
    redirect: (whom: string, second: string) => `So it is ${whom} who is steered, towards ${second}.`,
  },
  inVain: {
    idle: (whom: string) => `But ${whom} isn’t going anywhere tonight.`,
    late: (whom: string) => `But ${whom} has already made a move.`,
    beaten: (by: string) => `But ${by} gets there first.`,
    unmoved: 'Nobody’s plans change.',
  },

  found: {
    team: (team: Team) => `The answer: ${SIDES[team]}.`,
    role: (role: string) => `The file says: ${role}.`,
    tracked: (names: string, _count: number) => `The trail leads to ${names}.`,
    stayedIn: 'The trail leads nowhere.',
    heldUp: (whom: string, by: string) => `The trail leads nowhere, but only because ${by} holds up ${whom}.`,
    leftTo: (whom: string, partner: string) =>
      `The trail leads nowhere, but only because ${whom} leaves the killing to ${partner}.`,
    watched: (names: string, _count: number) => `Seen at the door: ${names}.`,
    nobodyCame: 'Nobody else comes.',
  },
  framed: (by: string, whom: string, team: Team) => `It is a lie, planted by ${by}: ${whom} is ${SIDES[team]}.`,
  twoFaced: (whom: string, team: Team) => `It is a lie: ${whom} only looks that way, and is ${SIDES[team]}.`,
  trueByLuck: (by: string) => `It is true, but only because ${by} has been at the file.`,
  unaware: (who: string, whom: string) => `${who} still thinks that this is about ${whom}.`,

  killed: (who: string, killers: string, _count: number) =>
    `${who} doesn’t live to see the morning. It is the work of ${killers}.`,
  ownHand: (who: string) => `${who} doesn’t live to see the morning, and has nobody else to blame.`,
  tookFor: (guard: string, whom: string) => `${guard} steps in front of a blow meant for ${whom}.`,
  astray: (whom: string, movers: string) => `The attack is aimed at ${whom}, and goes astray because of ${movers}.`,
  tooMany: 'Even a card that outlives attacks can’t take so many.',
  attacked: (who: string, attackers: string, _count: number) => `${who} is attacked by ${attackers}, and lives.`,
  savedBy: (names: string, _count: number) => `That is thanks to ${names}.`,
  savedSelf: (who: string) => `${who} has seen it coming, and is protected.`,
  outlives: (left: number) =>
    `This card is hard to kill${left > 0 ? `, and can take ${times(left)}` : ', but its luck has now run out'}.`,
  foiled: (by: string, attacker: string, whom: string) =>
    `${by} holds up ${attacker}, and the attack on ${whom} never comes.`,
  calm: 'The milk is taken in at every door. Nobody has died.',

  /** After an exile. */
  verdicts: {
    threat: 'The town has the right one.',
    innocent: 'The town has the wrong one.',
    'be-exiled': 'That is just what this card was after.',
  },
  endings: {
    town: (names: string, _count: number) => `The streets are clean. The town is rid of ${names}.`,
    mafia: (count: number, living: number) =>
      `The Mafia hold ${count} of the ${living} chairs that are left, and the town is theirs.`,
    exile: (who: string) => `${who} leaves town laughing: being exiled was the whole plan.`,
    last: (names: string, _count: number) => `Nobody is left who could stop ${names}.`,
    standoff: (names: string) => `${names} are left face to face, and neither can win.`,
    empty: 'Nobody is left to turn off the lights.',
    quiet: (phases: number) => `Nobody has left for ${counted(phases, 'phase')}, and the case goes cold.`,
  },
  winners: (names: string, _count: number) => `The game goes to ${names}.`,
  survivor: (who: string) => `${who} only had to stay alive, and wins too.`,

  chart: 'The town, day by day',
  heat: 'Votes against',
  key: 'A ribbon thickens with the votes against a player in the latest vote. A cross: killed or exiled.',
};

export { brief } from './brief';

export { scores } from './scores';
