/** The cards that ship. A deck names them by id, so a change to one, or to their order, needs a new rules version. */
import type { Ability, Card } from './card';

const kill: Ability = { id: 'kill', effects: ['attack'], target: 'strangers', joint: true };
const town = { team: 'town' } as const;
const mafia = { team: 'mafia', knows: 'mafia' } as const;
const alone = { team: 'alone', showsAs: 'town' } as const;

const RULES = {
  citizen: town,
  detective: { ...town, abilities: [{ id: 'inspect', effects: ['learn-team'] }] },
  doctor: { ...town, abilities: [{ id: 'protect', effects: ['protect'], target: 'anyone', noRepeat: true }] },
  bodyguard: { ...town, abilities: [{ id: 'guard', effects: ['guard'] }] },
  escort: { ...town, abilities: [{ id: 'block', effects: ['block'] }] },
  jailer: { ...town, abilities: [{ id: 'jail', effects: ['block', 'protect'] }] },
  driver: { ...town, abilities: [{ id: 'swap', effects: ['swap'] }] },
  tracker: { ...town, abilities: [{ id: 'track', effects: ['learn-visit'] }] },
  lookout: { ...town, abilities: [{ id: 'watch', effects: ['learn-visitors'] }] },
  vigilante: { ...town, abilities: [{ id: 'shoot', effects: ['attack'], uses: 2 }] },
  mason: { ...town, knows: 'same-card' },
  miller: { ...town, showsAs: 'mafia' },
  mayor: { ...town, ballotWeight: 2 },
  mafioso: { ...mafia, abilities: [kill] },
  don: { ...mafia, showsAs: 'town', abilities: [kill, { id: 'search', effects: ['learn-role'] }] },
  framer: { ...mafia, abilities: [kill, { id: 'frame', effects: ['disguise'], as: 'mafia' }] },
  puppeteer: { ...mafia, abilities: [kill, { id: 'redirect', effects: ['redirect'] }] },
  maniac: { ...alone, goal: 'be-last', abilities: [{ id: 'stab', effects: ['attack'] }] },
  jester: { ...alone, goal: 'be-exiled' },
} satisfies Record<string, Omit<Card, 'id' | 'portrait'>>;

export type ShippedId = keyof typeof RULES;
export const SHIPPED_IDS = Object.keys(RULES) as ShippedId[];
export const SHIPPED_CARDS: readonly Card[] = SHIPPED_IDS.map((id) => ({ id, portrait: id, ...RULES[id] }));

export const isShipped = (id: string): id is ShippedId => Object.hasOwn(RULES, id);

/** The card of every seat that a deck leaves over. */
export const FILLER: ShippedId = 'citizen';
