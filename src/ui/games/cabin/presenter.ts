import {
  effectOfAnswer,
  MAX_TRUST,
  publicTally,
  QUESTIONS,
  seasonOf,
  silenceInVote,
  SPECIAL_ROLES,
} from '../../../engine/cabin';
import type { Board, Cabin, PublicCharacter, PublicTally, Season, Setup } from '../../../engine/cabin';
import type { Seat } from '../../../engine/core';
import type { Gauge, NewsItem, OpenPhase, Presenter, SeatDisplay } from '../../screens/game/presenter';
import { BUS, portraitOf, PORTRAITS } from './art';
import { bulletin, type Headline } from './bulletin';
import { kindOf, tellChoice } from './formatters';
import { differencesOf, nameOf } from './season/differences';
import { tableFor } from './season/edit';
import { tellStanding } from './standing';
import { events, moves, roles, sides, t } from './words';

type Table = { names: string[] };

const TONES: Partial<Record<Headline['type'], NewsItem['tone']>> = { died: 'grave', trust: 'minor' };

const cardOf = ({ role, side }: PublicCharacter) =>
  role ? { name: roles[role].name, picture: portraitOf(role, side) } : undefined;

/** Most are graduates, so only a baddie's side is worth the room. */
const captionOf = ({ side }: PublicCharacter, fate: string | null) =>
  [side === 'baddies' && sides[side].one, fate].filter(Boolean).join(' · ');

function gaugesOf({ bus, garage, day, closet }: Board, season: Season): Gauge[] {
  const daysLeft = season.days - day + 1;
  const meter = { value: bus, max: season.partsNeeded };
  return [
    { label: t.bus, text: t.parts(bus, season.partsNeeded), picture: BUS, meter },
    { label: t.garage, text: t.spareParts(garage) },
    { label: t.supplies, text: t.days(daysLeft), isAlarming: daysLeft <= 2 },
    { label: t.closet, text: t.places(closet.length, season.closetPlaces), isAlarming: closet.length > 0 },
  ];
}

/** What the phase decides, and how that stands. */
function agendaOf(table: Table, phase: OpenPhase<Cabin>, setup: Setup, tally: PublicTally | null) {
  const { board, ballots } = phase;
  const { question } = board;
  if (kindOf(phase) === 'day') return { headline: t.daySilence, detail: '', isVote: false };
  if (!question) {
    const counts = QUESTIONS.map(
      (answer) => `${tellChoice(table, board, answer)}: ${ballots.filter(({ vote }) => vote === answer).length}`,
    );
    return { headline: moves.firstVote, detail: counts.join(' · '), isVote: true };
  }
  if (effectOfAnswer(board, question) === 'nobody') {
    return { headline: moves.noVote, detail: moves.noVoteHint, isVote: false };
  }
  const hint = tally ? moves.weightsHint[silenceInVote(question, setup)] : moves.hiddenWeights;
  const detail = tally && ballots.length > 0 ? tellStanding(table, board, tally) : hint;
  return { headline: moves.secondVote[question], detail, isVote: true };
}

function weightOf(tally: PublicTally | null, seat: Seat): SeatDisplay['tally'] {
  const weight = tally?.weights[seat];
  if (!tally || !weight?.total) return undefined;
  const leads = tally.leaders.length === 1 && tally.leaders[0] === seat;
  const { total, silence } = weight;
  return { count: total, label: moves.weight(total, silence), leads, isByDefault: total === silence };
}

export const presenter: Presenter<Cabin> = {
  setup(setup, players) {
    const table = tableFor(players);
    const counts = seasonOf(setup, table).roles;
    return {
      name: nameOf(setup),
      deck: SPECIAL_ROLES.map((role) => ({ name: roles[role].name, picture: PORTRAITS[role], count: counts[role] })),
      rules: differencesOf(setup, table),
    };
  },

  phase(table, phase) {
    const { setup } = table;
    const { board, news, ballots } = phase;
    const tally = kindOf(phase) === 'morning' ? publicTally(board, ballots, setup) : null;
    const { headline, detail, isVote } = agendaOf(table, phase, setup, tally);

    const seats = board.characters.map((character, seat): SeatDisplay => {
      const { alive, trust } = character;
      if (!alive) return { state: 'out', role: cardOf(character), caption: captionOf(character, t.dead) };
      const shown = {
        meter: trust === null ? undefined : { value: trust, max: MAX_TRUST, label: t.trust(trust) },
        tally: weightOf(tally, seat),
      };
      if (board.closet.includes(seat)) return { ...shown, state: 'held', caption: t.inCloset };
      const ballot = ballots.find((one) => one.seat === seat);
      const vote = ballot ? tellChoice(table, board, ballot.vote, moves.shortAnswers) : null;
      return { ...shown, state: 'in', vote: isVote ? vote : undefined };
    });

    return {
      headline,
      detail,
      news: bulletin(table, board, news)
        .map(({ type, text }) => ({ text, tone: TONES[type] }))
        .sort((a, b) => Number(b.tone === 'grave') - Number(a.tone === 'grave')),
      gauges: gaugesOf(board, seasonOf(setup, table.names.length)),
      seats,
    };
  },

  ending(_, { board: { end, characters, closet } }) {
    const fateOf = (seat: Seat, alive: boolean) =>
      end?.clones.includes(seat) ? t.clone : !alive ? t.dead : closet.includes(seat) ? t.inCloset : null;
    return {
      headline: end ? sides[end.winner].wins : '',
      detail: end ? events.endings[end.ending] : '',
      seats: characters.map((character, seat) => ({
        state: character.side === end?.winner ? 'won' : 'in',
        role: cardOf(character),
        caption: captionOf(character, fateOf(seat, character.alive)),
      })),
    };
  },
};
