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
  if (scoreOf(mind.suspicion, seat) > GROUNDS) return { kind: 'trust', seat, because: { kind: 'lesser-evil' } };
  const isAccused = accusersOf(mind.witnesses, only(seat)) !== 0;
  const because = caseFor(leanings, seat, mind.seat) ?? { kind: isAccused ? 'seems-honest' : 'no-case' };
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

/** Casts or changes a ballot, with its reason first if it names someone, and answers whoever has asked why. */
export function takeStance(mind: Mind, voice: Voice, talk: Talk, intents: Intent[]): void {
  if (voice.menu.ballot.length === 0 && voice.ballot === null && askersOf(mind.now, mind.seat) === 0) return;
  const leanings = leaningsOf(mind);
  const stance = () => stanceOf(mind, leanings, ballot);
  let { ballot } = voice;
  const wanted = voice.menu.ballot.length > 0 ? ballotOf(mind, leanings.suspicion, ballot) : null;
  const isChange = wanted !== null && wanted !== ballot && voice.menu.ballot.includes(wanted);

  if (isChange && typeof wanted === 'number') {
    if (talk.vote(wanted, stanceOf(mind, leanings, wanted))) ballot = wanted;
  } else if (typeof ballot === 'number') {
    // A person may have cast this ballot for their clone.
    if (!talk.reasonGivenFor(ballot)) talk.say(stance());
  } else if (isChange || (ballot === null && voice.menu.ballot.length > 0)) {
    ballot = wanted;
    const opinion = mind.temperament.isTalkative && !talk.opined ? stance() : null;
    if (opinion && isNew(mind, opinion) && isWorthALine(mind, opinion)) talk.say(opinion);
    if (isChange) intents.push({ seat: mind.seat, move: { vote: wanted } });
  }
  talk.answer(() => (typeof ballot === 'number' && talk.reasonGivenFor(ballot)) || stance());
}

/** Mere guesses and shrugs are worth a line only on the first night, when there is nothing else. */
const isWorthALine = ({ now, suspicion }: Mind, opinion: Reasoned) =>
  now.board.day === 1 ||
  (opinion.kind === 'pass' ? now.board.question === 'release' : Math.abs(scoreOf(suspicion, opinion.seat)) >= 1);
