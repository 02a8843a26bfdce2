import { recall } from '../../app/preferences';
import { bots as t } from '../../locales/room';
import type { RoomHandle } from '../../room/open-room.svelte';
import type { LoadedGame } from '../game/catalog';
import { botNames } from '../members/bot-names';
import { takeOpeningSetup } from '../setups/opening';
import { usualTable } from '../setups/usual-table';

/** Seats a solo player with bots, and deals. If a step fails, the player is left in an ordinary lobby. */
export async function beginSolo(room: RoomHandle, { versions: [game], screens }: LoadedGame): Promise<void> {
  const setup = await takeOpeningSetup(room);
  const players = game ? usualTable(game, setup, screens.usualPlayers) : screens.usualPlayers;
  const name = recall('name') ?? t.soloName;
  const isSeated =
    (await room.player.join(name, true)) && (await room.host.lodge(botNames(players - 1, room.view, [name]), true));
  if (isSeated) await room.host.start();
  room.isSettingUp = false;
}
