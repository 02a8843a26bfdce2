/** What came of a phase, in the order in which the engine settled it. */
import type { LockUpCause, Secret } from '../../../../engine/cabin';
import type { Seat } from '../../../../engine/core';
import type { StoryLine } from '../../../screens/game/story';
import { withLender } from './imitation';
import type { Of, PhaseRecord } from './record';
import { weightFor } from './votes';
import { s } from './words';

/** A night action changes trust at once, so whoever did it last is the one behind this change. */
function causeOf({ doers, nameUnless }: PhaseRecord, change: Of<'trust'>) {
  const { cause, who } = change;
  const by = cause === 'follow' ? who : (doers(cause, who, change).at(-1) ?? who);
  return { cause, by: nameUnless(who, by) };
}

function whyLocked(record: PhaseRecord, who: Seat, cause: LockUpCause): string {
  if (cause === 'vote') return s.votedIn(record.name(who), weightFor(record, who), weightFor(record));
  const fall = record.all('trust').findLast((change) => change.who === who && change.to < change.from);
  return s.distrusted(record.name(who), fall ? causeOf(record, fall) : null);
}

function death(record: PhaseRecord, fate: Of<'death'>): string {
  const { name, nameUnless } = record;
  const { who } = fate;
  if (fate.cause === 'closet') return `${whyLocked(record, who, fate.lockUp)} ${s.crumbles}`;
  if (fate.cause === 'replaced' || fate.cause === 'cloner-died') return s.deaths[fate.cause](name(who), name(fate.by));
  const how =
    fate.cause === 'mass-trap' && fate.room !== who
      ? s.diedVisiting(name(who), nameUnless(who, fate.by), name(fate.room))
      : s.deaths[fate.cause](name(who), name(fate.by));
  const text = fate.clone ? `${how} ${s.onlyClone}` : how;
  return fate.cause === 'snap' ? withLender(record, text, fate.by, 'snap') : text;
}

function foiled({ name, several, finalAim }: PhaseRecord, { who, do: action, on, cause, by }: Of<'foiled'>): string {
  const aim = finalAim(who, action, on);
  if (cause === 'guard') return s.guarded(name(who), aim, several(by));
  const others = by.filter((seat) => seat !== who);
  return s.fortified(name(who), aim, others.length > 0 ? several(others) : null);
}

function work({ after, about, name, several }: PhaseRecord, { do: action, by, count }: Of<'parts'>): StoryLine {
  const [first = 0] = by;
  if (count === 0) {
    return action === 'sabotage' ? about(first, s.wrecked(name(first)), 'bad') : about(first, s.noParts(several(by)));
  }
  switch (action) {
    case 'scavenge':
      return about(first, s.found(several(by), count));
    case 'install': {
      // Nothing changes the bus after this step.
      const text = s.installed(several(by), count, after.bus, after.season.partsNeeded);
      return about(first, text, after.ending === 'bus-repaired' ? 'good' : undefined);
    }
    case 'sabotage':
      return about(first, s.sabotaged(name(first)));
    case 'steal':
      return about(first, s.stole(name(first)));
  }
}

/** What came of an action that changes nothing at once. It is told at the point where its actor sets out. */
function deed({ before, all, about, name }: PhaseRecord, { who, do: action, on }: Of<'did'>): StoryLine[] {
  if (action === 'poison') return [about(who, s.poisoned(name(on), name(who)), 'accent')];
  const isTheirs = ({ by }: { by: Seat }) => by === who;
  return [
    ...all('mass-trap-set')
      .filter(isTheirs)
      .map(({ room, due }) => about(who, s.ticking(name(room), name(who), due - before.phase.number), 'accent')),
    ...all('followed')
      .filter(isTheirs)
      .map(({ seen }) => about(who, (seen ? s.seen : s.unseen)(name(on), name(who)))),
  ];
}

function tell(record: PhaseRecord, secret: Secret): StoryLine | StoryLine[] {
  const { about, name, several, doers } = record;
  switch (secret.type) {
    case 'did':
      return deed(record, secret);
    case 'foiled':
      return about(secret.who, foiled(record, secret), secret.do === 'trap' ? 'good' : undefined);
    case 'parts':
      return work(record, secret);
    case 'trust':
      return about(secret.who, s.trust(name(secret.who), secret.from, secret.to, causeOf(record, secret)));
    case 'survived': {
      const { who, cause } = secret;
      const rescuers = several(doers('rescue', who, secret));
      return about(who, cause === 'trait' ? s.unhurt(name(who)) : s.rescued(name(who), rescuers), 'good');
    }
    case 'death':
      return about(secret.who, death(record, secret), 'bad');
    case 'cloned': {
      const { who, by } = secret;
      return about(by, withLender(record, s.cloned(name(who), name(by)), by, 'clone'), 'accent');
    }
    case 'locked': {
      const { who, cause, lost } = secret;
      const cost = lost ? [about(who, s.lost(name(who), s.deeds[lost]))] : [];
      return [about(who, whyLocked(record, who, cause), 'accent'), ...cost];
    }
    case 'released':
      return about(secret.who, (secret.cause === 'vote' ? s.votedOut : s.swapped)(name(secret.who)));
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
