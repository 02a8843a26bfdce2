/** A device's scores, without the one field that may differ between devices. */
export const sharedScores = ({ scores }) => ({
  ...scores,
  standings: scores.standings.map(({ isMe, ...standing }) => standing),
});

/** Everyone who may vote names this seat, and the host ends the day. */
export async function exile(room, { seat }, host = room.host) {
  for (const phone of room.phones.filter(({ online, view }) => online && view.stage.play?.now.voices.length > 0))
    await phone.declares({ vote: seat });
  await host.endsPhases(1);
}
