/** The channels of a game, as one person reads them. */
import { createContext, onMount } from 'svelte';
import type { Seat } from '../../../engine/core';
import type { PlayView } from '../../../room/view/types';
import { play as t } from '../../locales/room';
import type { RoomHandle } from '../../room/open-room.svelte';
import type { LoadedGame } from '../game/catalog';
import type { Section } from './conversation';
import { Reading } from './reading.svelte';
import { byPhase, castOfRoom } from './sections';

/** Open talk: the lobby's, each phase's, and what follows the end. */
function openTalk(room: RoomHandle, game: LoadedGame, play: PlayView): Section[] {
  const cast = castOfRoom(room.view);
  const afterTitle = play.isChatMixed ? t.outsideTheGame : t.afterTheGame;
  return [
    { title: t.beforeTheGame, lines: play.lobbyChat, cast },
    ...byPhase(game, play, (phase) => phase.chat),
    ...(play.now.turn.winner ? [{ title: afterTitle, lines: room.view.chat, cast }] : []),
  ];
}

/** Names a draft or a read mark. People who share a phone each have their own. */
export function ownName({ mode, sharing }: RoomHandle, play: PlayView, name: string): string {
  if (sharing) return `${name}/${sharing.holder?.key ?? 'everyone'}`;
  return mode === 'pass' ? `${name}/${play.seat}` : name;
}

function channelsOf(room: RoomHandle, game: LoadedGame, play: () => PlayView) {
  const reading = (name: string, sections: () => Section[], first = () => 0) =>
    new Reading(() => ({
      room: room.id,
      name: ownName(room, play(), name),
      scope: play().id,
      sections: sections(),
      first: first(),
    }));
  const thread = (seat: Seat) =>
    reading(`thread/${seat}`, () =>
      byPhase(game, play(), (phase) => phase.threads.filter((line) => line.with === seat)),
    );
  return {
    // Someone who first comes late in a game has only its last day to catch up on. Section 0 is the lobby.
    open: reading(
      'chat',
      () => openTalk(room, game, play()),
      () => Math.max(1, play().phases.length - 2),
    ),
    dead: reading('dead', () => byPhase(game, play(), (phase) => phase.dead)),
    /** The game master's thread with each seat. A player has lines only in their own. */
    threads: play().master ? play().names.map((_, seat) => thread(seat)) : [],
  };
}

const [useChannels, setChannels] = createContext<ReturnType<typeof channelsOf>>();
export { useChannels };

/** The frame of a game calls it once, so that its tabs count what its logs show. */
export function provideChannels(room: RoomHandle, game: LoadedGame, play: () => PlayView) {
  const channels = setChannels(channelsOf(room, game, play));
  onMount(() => channels.open.begin());
  return channels;
}

/**
 * Whether the channel of the dead may be on show. It may not while the table takes this player for alive, which
 * `passesForAlive` says in a game where a death can be secret.
 */
export const showsDead = ({ master, now, phases }: PlayView, passesForAlive: boolean) =>
  master?.isMe === true || (now.turn.winner ? phases.some(({ isDead }) => isDead) : now.isDead && !passesForAlive);
