/** A bot's ballot, and what it says for it. */
import type { Choice, Seat } from '../../engine/core';
import { has, only, scoreOf } from '../seats';
import { askersOf, type Reasoned, type Talk } from '../talk';
import type { Intent } from '../types';
import { caseAgainst, caseFor, type Evidence } from './evidence';
import { GROUNDS, leaningsOf } from './leanings';
import type { Mind, Voice } from './mind';
import { accusersOf } from './testimony';
import { ballotOf, chiefSuspect, wronged } from './votes';

const suspect = (mind: Mind, leanings: Evidence, seat: Seat): Reasoned => ({
  kind: 'suspect',
  seat,
  because: caseAgainst(leanings, seat, mind.seat) ?? { kind: 'hunch' },
});

function trust(mind: Mind, leanings: Evidence, seat: Seat): Reasoned {
  const clue = scoreOf(mind.suspicion, seat) > GROUNDS ? null : caseFor(leanings, seat, mind.seat);
  const isSuspect = scoreOf(mind.suspicion, seat) > GROUNDS || accusersOf(mind.witnesses, only(seat)) !== 0;
  const because = clue ?? { kind: isSuspect ? 'lesser-evil' : 'no-case' };
  return { kind: 'trust', seat, because };
}

/** The opinion behind a ballot, or behind having none. */
function stanceOf(mind: Mind, leanings: Evidence, ballot: Choice | null): Reasoned {
  const { question } = mind.now.board;
  const scores = leanings.suspicion;
  if (typeof ballot === 'number') return (question === 'lock' ? suspect : trust)(mind, leanings, ballot);
  const isAboutInmates = ballot === 'release' || question === 'release';
  const inmate = isAboutInmates ? wronged(mind, scores) : null;
  if (inmate !== null && inmate !== mind.seat) return trust(mind, leanings, inmate);
  if (isAboutInmates && mind.closet !== 0 && !has(mind.closet, mind.seat)) {
    return { kind: 'pass', because: { kind: 'keep-inside' } };
  }
  const chief = ballot === 'release' ? null : chiefSuspect(mind, scores);
  const hasCase = chief !== null && (ballot === 'lock' || scoreOf(scores, chief) > GROUNDS);
  return hasCase ? suspect(mind, leanings, chief) : { kind: 'pass', because: { kind: 'no-grounds' } };
}

/** Whether nobody has said as much in this phase. More of the same would only crowd out people's chat. */
const isNew = ({ now }: Mind, opinion: Reasoned) =>
  !now.claims.some(({ claim }) =>
    opinion.kind === 'pass' ? claim.kind === 'pass' : claim.kind === opinion.kind && claim.seat === opinion.seat,
  );

/** Mere guesses and shrugs are worth a line only on the first day, when there is nothing else. */
const isWorthALine = ({ now, suspicion }: Mind, opinion: Reasoned) =>
  now.board.day === 1 ||
  (opinion.kind === 'pass' ? now.board.question === 'release' : Math.abs(scoreOf(suspicion, opinion.seat)) >= 1);

/** A name that this seat has given but not voted for. A person may have said it as their clone. */
function alreadyNamed({ now }: Mind, { menu, ballot }: Voice, { opinions }: Talk): Seat | null {
  const last = ballot === null ? opinions.at(-1) : undefined;
  const fits = last?.kind === (now.board.question === 'lock' ? 'suspect' : 'trust');
  return fits && menu.ballot.includes(last.seat) ? last.seat : null;
}

/** Casts or changes the ballot, and returns it as it then stands. A name always follows its reason. */
function vote(mind: Mind, leanings: Evidence, voice: Voice, talk: Talk, intents: Intent[]): Choice | null {
  const named = alreadyNamed(mind, voice, talk);
  const wanted = named ?? ballotOf(mind, leanings.suspicion, voice.ballot);
  if (wanted !== null && (wanted === voice.ballot || !voice.menu.ballot.includes(wanted))) return voice.ballot;
  if (named === null && typeof wanted === 'number') {
    return talk.vote(wanted, stanceOf(mind, leanings, wanted)) ? wanted : voice.ballot;
  }
  if (mind.temperament.isTalkative && !talk.opined) {
    const opinion = stanceOf(mind, leanings, wanted);
    if (isNew(mind, opinion) && isWorthALine(mind, opinion)) talk.say(opinion);
  }
  if (wanted !== null) intents.push({ seat: mind.seat, move: { vote: wanted } });
  return wanted;
}

/** Votes, and answers whoever has asked why. */
export function takeStance(mind: Mind, voice: Voice, talk: Talk, intents: Intent[]): void {
  const mayVote = voice.menu.ballot.length > 0;
  if (!mayVote && voice.ballot === null && askersOf(mind.now, mind.seat) === 0) return;
  const leanings = leaningsOf(mind);
  const ballot = mayVote ? vote(mind, leanings, voice, talk, intents) : voice.ballot;
  const given = typeof ballot === 'number' ? talk.reasonGivenFor(ballot) : undefined;
  // A person may have cast this ballot for their clone.
  if (typeof ballot === 'number' && !given) talk.say(stanceOf(mind, leanings, ballot));
  talk.answer(() => given ?? stanceOf(mind, leanings, ballot));
}
