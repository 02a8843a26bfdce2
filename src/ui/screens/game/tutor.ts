/** A game's tips. Each is either open, and can then read only public facts, or secret, and may depend on the role. */
import type { Seat, Shapes } from '../../../engine/core';
import type { PhaseView, PlayView } from '../../../room/view/types';

/**
 * Who else is near the screen. `solo`: nobody, and the others are bots. `shared`: the phone goes from hand to hand.
 * `own`: people play on several phones, and may have a neighbour.
 */
export type Company = 'solo' | 'shared' | 'own';

/** How a game is being played, beyond what its view says. */
export interface Setting<S extends Shapes = Shapes> {
  setup: S['setup'];
  company: Company;
  /** A game of format 1 has no predictions. */
  hasPredictions: boolean;
}

/** All that an open tip may depend on. Anyone at the table knows it. */
export interface Moment<S extends Shapes = Shapes>
  extends Setting<S>, Pick<PhaseView<S>, 'index' | 'turn' | 'board' | 'news'> {
  players: number;
  seat: Seat;
  /** Whether bots are talking. In company it is settled as the phase opens, so no tip pops up under a finger. */
  hasBotTalk: boolean;
}

export interface Tip {
  /** It is stored once the tip is read, so a released id keeps its meaning. */
  id: string;
  text: string;
  /** It tells something of the role, so in company it shows only while the player's secrets are held. */
  isSecret: boolean;
}

/** The tips that suit this moment of a game, the most pressing first. */
export type Tutor<S extends Shapes = Shapes> = (play: PlayView<S>, setting: Setting<S>) => Tip[];

/** When a tip is due. */
type Cue<S extends Shapes> =
  { open: (moment: Moment<S>) => boolean } | { secret: (now: PhaseView<S>, moment: Moment<S>) => boolean };

/** Makes a `Tutor` from each tip's cue, in the order in which they press, and a way to word a tip. */
export const tutor =
  <S extends Shapes, Id extends string>(
    cues: Record<Id, Cue<S>>,
    textOf: (id: Id, moment: Moment<S>) => string,
  ): Tutor<S> =>
  ({ now, seat, names, bots }, setting) => {
    if (seat === null) return [];
    const { index, turn, board, news, chat } = now;
    const hasBotTalk =
      setting.company === 'solo' ? chat.length > 0 : index > 0 && bots.length > 0 && turn.speakers.length > 1;
    const moment = { ...setting, index, turn, board, news, players: names.length, seat, hasBotTalk };
    return (Object.entries(cues) as [Id, Cue<S>][]).flatMap(([id, cue]) => {
      const isSecret = 'secret' in cue;
      return (isSecret ? cue.secret(now, moment) : cue.open(moment)) ? { id, text: textOf(id, moment), isSecret } : [];
    });
  };
