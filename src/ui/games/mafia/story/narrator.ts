import type { Seat } from '../../../../engine/core';
import { ballotWeightOf, isOwn, isThreat, type Card } from '../../../../engine/mafia/card';
import { livingSeats, playerAt } from '../../../../engine/mafia/state';
import type { Mafia } from '../../../../engine/mafia/types';
import type { Replay } from '../../../../room/audit/types';
import { isolated, listOf } from '../../../locales/format';
import { narratorOf } from '../../../screens/story/narrator';
import { PORTRAITS } from '../art';
import { cardName } from '../cards/wording';
import { tellNews } from '../formatters';
import { s } from './words';

const WORD_JOINER = '\u2060';

function verdictOn(card: Card): string {
  if (card.goal === 'be-exiled') return s.verdicts['be-exiled'];
  return s.verdicts[isThreat(card) ? 'threat' : 'innocent'];
}

export function townNarratorOf(replay: Replay<Mafia>) {
  const cardOf = (seat: Seat) => playerAt(replay.dealt, seat).card;
  /** A card may be named after a player. An invisible mark then keeps the filter from taking it for them. */
  const term = (text: string) => isolated(text + (replay.names.includes(text) ? WORD_JOINER : ''));
  const roleOf = (card: Card) => (isOwn(card) ? term(cardName(card)) : cardName(card));
  const narrator = narratorOf(replay, {
    pictureOf: (seat) => PORTRAITS[cardOf(seat).portrait],
    livingIn: livingSeats,
    weightOf: (seat) => ballotWeightOf(cardOf(seat)),
    announce: (news) => tellNews(replay, news),
    // A night's victim is named with their role, which after the killer's name would read as the killer's.
    epitaph: (seat, how) => (how === 'exile' ? `${s.roleWas(roleOf(cardOf(seat)))} ${verdictOn(cardOf(seat))}` : ''),
  });
  return {
    ...narrator,
    cardOf,
    term,
    roleOf,
    /** Names with their roles. */
    titled: (...seats: Seat[]) => listOf(seats.map((seat) => s.player(narrator.name(seat), roleOf(cardOf(seat))))),
  };
}

export type TownNarrator = ReturnType<typeof townNarratorOf>;
