/** Turns a room's view into sections of talk. */
import type { Line, PhaseView, PlayView, RoomView, ThreadLine } from '../../../room/view/types';
import { MASTER } from '../../../room/wire/post';
import { room as roomWords, talk as t } from '../../locales/room';
import type { LoadedGame } from '../game/catalog';
import { formatLine } from './claims';
import type { Cast, Section } from './conversation';

/** The authors of talk outside a game. */
export const castOfRoom = ({ members, left }: RoomView): Cast => ({
  nameOf: (by) => members[by]?.name ?? roomWords.whoLeft(left[by - members.length]?.name ?? '?'),
  names: members.flatMap(({ name, dealer }) => (dealer ? [] : name)),
  me: members.find(({ isMe }) => isMe)?.name ?? null,
  textOf: ({ text }) => text,
  isOwn: ({ mine }) => mine,
});

export function castOfGame(game: LoadedGame, play: PlayView): Cast {
  const { names, master, bots } = play;
  const nameOf = (by: number) => (by === MASTER ? (master?.name ?? t.master) : (names[by] ?? '?'));
  const me = master?.isMe ? MASTER : play.seat;
  return {
    nameOf,
    // In the order in which an `@` offers them. A bot never notices that it is mentioned.
    names: [
      ...names.filter((_, seat) => !bots.includes(seat)),
      ...(master ? [master.name] : []),
      ...names.filter((_, seat) => bots.includes(seat)),
    ],
    me: me === null ? null : nameOf(me),
    textOf: (line: Line | ThreadLine) => ('isWarning' in line ? t.warning : formatLine(game, play, line).text),
    // The seat decides, not who wrote it, or a glance at either phone would tell that one speaks for the other.
    isOwn: ({ by }) => by === me,
  };
}

/** One channel of a game, with a section for each phase. */
export function byPhase(game: LoadedGame, play: PlayView, linesOf: (phase: PhaseView) => readonly Line[]): Section[] {
  const cast = castOfGame(game, play);
  return play.phases.map((phase) => {
    let lines: readonly Line[] | undefined;
    return {
      get title() {
        return game.screens.titleOf(phase);
      },
      opened: phase.opened,
      get lines() {
        return (lines ??= linesOf(phase));
      },
      cast,
    };
  });
}
