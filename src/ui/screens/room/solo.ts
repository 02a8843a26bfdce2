import { recall } from '../../app/preferences';
import { company as t } from '../../locales/room';
import type { RoomHandle } from '../../room/open-room.svelte';
import { botNames } from '../members/bot-names';

/** Takes a new room from its first lobby to the deal. Cut short, it leaves a lobby in which the player can go on. */
export async function beginSolo(room: RoomHandle, players: number): Promise<void> {
  const name = recall('name') ?? t.soloName;
  const isSeated =
    (await room.player.join(name, true)) && (await room.host.lodge(botNames(players - 1, [{ name }]), true));
  if (isSeated) await room.host.start();
  room.isSettingUp = false;
}
