/** What came of a phase, in the order in which the engine settled it, and what each player was told of it. */
import { isFinding, type LockUpCause, type Secret } from '../../../../engine/cabin';
import type { Seat } from '../../../../engine/core';
import type { StoryLine } from '../../../screens/game/story';
import { tellNotice } from '../formatters';
import { actions, events } from '../words';
import type { Of, PhaseRecord } from './record';
import { weightFor } from './votes';
import { s } from './words';

const because = ({ doers }: PhaseRecord, { cause, who }: Of<'trust'>) => s.because[cause](doers(cause, who));

function whyLocked(record: PhaseRecord, who: Seat, cause: LockUpCause): string {
  if (cause === 'vote') return s.votedIn(record.name(who), weightFor(record, who), weightFor(record));
  const fall = record.all('trust').findLast((change) => change.who === who && change.to < change.from);
  return s.distrusted(record.name(who), fall ? because(record, fall) : '');
}

function death(record: PhaseRecord, fate: Of<'death'>): string {
  const { name } = record;
  const { who } = fate;
  if (fate.cause === 'closet') return `${whyLocked(record, who, fate.lockUp)} ${s.crumbles}`;
  const how =
    fate.cause === 'mass-trap' && fate.room !== who
      ? s.diedVisiting(name(who), name(fate.by), name(fate.room))
      : s.deaths[fate.cause](name(who), name(fate.by));
  return fate.clone ? `${how} ${s.onlyClone}` : how;
}

const foiled = ({ name, names, aim }: PhaseRecord, { who, do: action, on, cause, by }: Of<'foiled'>) =>
  (cause === 'fortify' ? s.fortified : s.guarded)(name(who), aim(who, action, on), names(by));

/** What came of an action that changes nothing at once. It is told at the point where its actor sets out. */
function deed({ all, about, name }: PhaseRecord, { who, do: action, on }: Of<'did'>): StoryLine[] {
  if (action === 'poison') return [about(who, s.poisoned(name(on), name(who)), 'accent')];
  const isTheirs = ({ by }: { by: Seat }) => by === who;
  return [
    ...all('mass-trap-set')
      .filter(isTheirs)
      .map(({ room, due }) => about(who, s.ticking(name(room), name(who), due), 'accent')),
    ...all('followed')
      .filter(isTheirs)
      .map(({ seen }) => about(who, (seen ? s.seen : s.unseen)(name(on), name(who)))),
  ];
}

function tell(record: PhaseRecord, secret: Secret): StoryLine | StoryLine[] {
  const { about, name, names, doers } = record;
  switch (secret.type) {
    case 'did':
      return deed(record, secret);
    case 'foiled':
      return about(secret.who, foiled(record, secret), secret.do === 'trap' ? 'good' : undefined);
    case 'parts': {
      const [first = 0] = secret.by;
      if (secret.count > 0) return about(first, s.work[secret.do](names(secret.by), secret.count));
      return secret.do === 'sabotage'
        ? about(first, s.wrecked(name(first)), 'bad')
        : about(first, s.noParts(names(secret.by)));
    }
    case 'trust':
      return about(secret.who, s.trust(name(secret.who), secret.from, secret.to, because(record, secret)));
    case 'survived': {
      const { who, cause } = secret;
      return about(who, cause === 'trait' ? s.unhurt(name(who)) : s.rescued(name(who), doers('rescue', who)), 'good');
    }
    case 'death':
      return about(secret.who, death(record, secret), 'bad');
    case 'cloned':
      return about(secret.by, s.cloned(name(secret.who), name(secret.by)), 'accent');
    case 'locked': {
      const { who, cause, lost } = secret;
      const cost = lost ? [about(who, s.lost(name(who), actions[lost].name))] : [];
      return [about(who, whyLocked(record, who, cause), 'accent'), ...cost];
    }
    case 'released':
      return about(secret.who, (secret.cause === 'vote' ? events.verdict.release : s.swapped)(name(secret.who)));
    // These are told with their deed, after everything else, or in another passage.
    case 'mass-trap-set':
    case 'followed':
    case 'misfired':
    case 'nobody-to-clone':
    case 'declared':
    case 'dropped':
    case 'changed':
    case 'stopped':
    case 'lured':
    case 'haunted':
    case 'out':
    case 'tally':
    case 'tie-drawn':
      return [];
  }
}

export function outcome(record: PhaseRecord): StoryLine[] {
  const { secrets, all, about, name } = record;
  return [
    ...secrets.flatMap((secret) => tell(record, secret)),
    ...all('misfired').map(({ room }) => about(room, s.misfire(name(room)))),
    ...all('nobody-to-clone').map(({ who }) => about(who, s.noBody(name(who)))),
  ];
}

/** The other notices repeat what the story has already said. */
export const findings = ({ replay, events: all, about, name }: PhaseRecord): StoryLine[] =>
  all.flatMap((event) =>
    'notice' in event && isFinding(event.notice)
      ? about(event.to, s.told(name(event.to), tellNotice(replay, event.notice)))
      : [],
  );
