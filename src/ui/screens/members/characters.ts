import type { Character, RoomView } from '../../../room/view/types';

/**
 * The character who goes by a name: a seat's as it was dealt, or else a member's. A room numbers names that look
 * alike, so a name as shown picks out one person.
 */
export function characterNamed({ stage, members }: RoomView, name: string): Character | undefined {
  const dealt = stage.kind === 'play' ? stage.play.characters[stage.play.names.indexOf(name)] : undefined;
  return dealt ?? members.find((member) => member.name === name)?.character;
}

/** The game master of the game under way, or between games, of the next one. */
export const masterOf = ({ stage, master }: RoomView) =>
  stage.kind === 'play' && !stage.play.now.turn.winner ? stage.play.master : master;
