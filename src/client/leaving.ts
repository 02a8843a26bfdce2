import type { RoomClient } from './room-client';

const PATIENCE_MS = 8000;

/** Leaves a room that nothing shows, and closes it. Tells whether the word got out, or none was due. */
export async function leaveAndClose(client: RoomClient): Promise<boolean> {
  const { session, platform } = client;
  try {
    if (!['member', 'knocking', 'leaving'].includes(session.status().standing)) return true;
    await session.asPlayer((player) => player.leave());
    return await new Promise<boolean>((settle) => {
      const giveUp = platform.clock.after(PATIENCE_MS, () => settle(false));
      client.onUpdate(() => {
        if (session.status().standing !== 'left') return;
        giveUp();
        settle(true);
      });
    });
  } finally {
    await client.close();
  }
}
