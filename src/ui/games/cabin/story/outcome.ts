/** What came of a phase, in the order in which the engine settled it, and what each player was told of it. */
import type { Notice, Secret } from '../../../../engine/cabin';
import { characterAt, isReal } from '../../../../engine/cabin/state';
import type { Seat } from '../../../../engine/core';
import type { Line } from '../../../screens/game/story';
import { tellNotice } from '../formatters';
import { actions, events } from '../words';
import type { Of, PhaseRecord } from './record';
import { weightFor } from './votes';
import { s } from './words';

const because = ({ doers }: PhaseRecord, { cause, who }: Of<'trust'>) => s.because[cause](doers(cause, who));

function whyLocked(record: PhaseRecord, who: Seat): string {
  // Only a night or a day changes trust, and only a morning votes anyone in.
  const fall = record.all('trust').findLast((change) => change.who === who && change.to < change.from);
  return fall
    ? s.distrusted(record.name(who), because(record, fall))
    : s.votedIn(record.name(who), weightFor(record, who), weightFor(record));
}

function death(record: PhaseRecord, { who, cause, by, clone }: Of<'death'>): string {
  const { before, name } = record;
  if (cause === 'closet') return `${whyLocked(record, who)} ${s.crumbles}`;
  const room = before.massTrap?.room;
  const how =
    cause === 'mass-trap' && room !== who
      ? s.diedVisiting(name(who), name(by), name(room))
      : s.deaths[cause](name(who), name(by ?? characterAt(before, who).cloner));
  return clone ? `${how} ${s.onlyClone}` : how;
}

function foiled({ all, name, aim, doers }: PhaseRecord, { who, do: action, cause }: Of<'foiled'>): string {
  const on = all('did').find((deed) => deed.who === who)?.on;
  const tried = aim(who, action, on);
  if (cause === 'fortify') return s.fortified(name(who), tried, doers('fortify'));
  const post = action === 'sabotage' || action === 'install' ? 'guard-bus' : 'guard-garage';
  return s.guarded(name(who), tried, action === 'trap' ? doers('guard', on) : doers(post));
}

/** What an action did where no later event will say so. */
function deed({ after, all, about, name, placeOf }: PhaseRecord, { who, do: action, on }: Of<'did'>): Line | [] {
  if (on === null) return [];
  if (action === 'poison') return about(who, s.poisoned(name(on), name(who)), 'accent');
  if (action === 'mass-trap' && after.massTrap && !all('foiled').some((foil) => foil.who === who)) {
    return about(who, s.ticking(name(on), name(who), after.massTrap.due), 'accent');
  }
  if (action !== 'follow') return [];
  const isSeen = placeOf(on) !== 'home' && !all('death').some((dead) => dead.who === on && dead.cause === 'snap');
  return about(who, (isSeen ? s.seen : s.unseen)(name(on), name(who)));
}

function tell(record: PhaseRecord, secret: Secret): Line | Line[] {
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
      const { who, lost } = secret;
      const cost = lost ? [about(who, s.lost(name(who), actions[lost].name))] : [];
      return [about(who, whyLocked(record, who), 'accent'), ...cost];
    }
    case 'released':
      return about(secret.who, (secret.cause === 'vote' ? events.verdict.release : s.swapped)(name(secret.who)));
    default:
      return [];
  }
}

/** The things that a day set out to do, and that left no event because nobody was there. */
function blanks({ before, after, all, about, name }: PhaseRecord): Line[] {
  if (before.phase.kind !== 'day' || after.ending === 'bus-destroyed') return [];
  const { massTrap } = before;
  const caught =
    all('death').some(({ cause }) => cause === 'mass-trap') || all('survived').some(({ trap }) => trap === 'mass-trap');
  const idleCloners = all('did').filter(
    ({ who, do: action }) =>
      action === 'clone' && isReal(characterAt(after, who)) && !all('cloned').some(({ by }) => by === who),
  );
  return [
    ...(massTrap?.due === before.phase.number && !caught ? [about(massTrap.room, s.misfire(name(massTrap.room)))] : []),
    ...idleCloners.map(({ who }) => about(who, s.noBody(name(who)))),
  ];
}

export const outcome = (record: PhaseRecord): Line[] => [
  ...record.secrets.flatMap((secret) => tell(record, secret)),
  ...blanks(record),
];

/** The other notices repeat what the story has already said. */
const FINDINGS: Notice['type'][] = ['went', 'intent', 'watched', 'trapped', 'fact', 'rummaged', 'overheard'];

export const findings = ({ replay, events: all, about, name }: PhaseRecord): Line[] =>
  all.flatMap((event) =>
    'notice' in event && FINDINGS.includes(event.notice.type)
      ? about(event.to, s.told(name(event.to), tellNotice(replay, event.notice)))
      : [],
  );
