/** Turns a room's view into sections of talk. */
import type { Line, PhaseView, PlayView, RoomView, ThreadLine } from '../../../room/view/types';
import { MASTER } from '../../../room/wire/post';
import { isolated, listOf } from '../../locales/format';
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

/**
 * The factions' notes as the game master reads them. In a game with several factions, each has its own section in a
 * phase, headed by those who can read it.
 */
export function byFaction(game: LoadedGame, play: PlayView): Section[] {
  const sections = byPhase(game, play, (phase) => phase.notes);
  if (!play.overview) return sections;
  const { replay, state } = play.overview;
  const factionsIn = (when: unknown) => play.names.map((_, seat) => replay.game.faction(when, seat));
  const distinct = (factions: (string | null)[]) => [...new Set(factions)].filter((one) => one !== null);
  if (distinct(factionsIn(replay.dealt)).length < 2) return sections;

  return sections.flatMap((section, index) => {
    const factions = factionsIn(replay.steps[index]?.before ?? state);
    return distinct(factions).map((faction) => ({
      ...section,
      title: `${section.title} · ${listOf(play.names.filter((_, seat) => factions[seat] === faction).map(isolated))}`,
      lines: section.lines.filter(({ by }) => factions[by] === faction),
    }));
  });
}
