import { untrack } from 'svelte';
import type { RoomHandle } from '../../room/open-room.svelte';
import { Learner, learnerFor } from './learner';

/** Notes when the people on this device stop being new to a game. Call it while a component initialises. */
export function followLearners(room: RoomHandle): void {
  /** A latecomer who only watches a game has not had its cards yet, and gets them in the next lobby. */
  let wasInLobby = false;

  $effect(() => {
    const { stage, members, isHost, standing } = room.view;
    wasInLobby ||= stage.kind === 'lobby' && standing === 'member';
    if (stage.kind !== 'play') return;
    const { game } = stage.terms;
    const isOver = stage.play.now.turn.winner !== null;
    const here = members.filter(({ seat, isMe, lodger }) => seat !== null && (isMe || (isHost && lodger === 'person')));

    untrack(() => {
      const owner = new Learner(game);
      if (room.mode === 'solo') {
        if (isOver) owner.passIntro();
        return;
      }
      if (wasInLobby || here.length > 0) owner.passIntro();
      if (isOver) for (const member of here) learnerFor(game, member).finishGame();
    });
  });
}
