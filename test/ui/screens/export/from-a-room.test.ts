// Exports of games that real clients played.
import { beforeAll, expect } from 'vitest';
import { GAMES } from '../../../../src/engine/games';
import { audit } from '../../../../src/room/audit/audit';
import { language } from '../../../../src/ui/locales/language';
import { seededTest as test } from '../../../security/seeded';
import { playOn } from '../../../support/club';
import { documentOf, FORMATS } from '../../../support/exports';
import { lobby } from '../../../support/memory-room';

beforeAll(() => language.choose('en'));

const seasonOf = async (play) =>
  documentOf('forest', { id: play.id, report: await audit(play.evidence(), GAMES), play });
const talkIn = ({ sections }) =>
  sections.flatMap(({ title, blocks }) =>
    blocks.flatMap(({ kind, author, paragraphs }) =>
      kind === 'post' ? `${title}, ${author}: ${paragraphs[0][0].text}` : [],
    ),
  );

test('nobody’s export holds a note, the talk of the dead or a thread, not even the game master’s', async () => {
  const setup = { specials: { wolf: 2, fox: 0, beaver: 0, mole: 1 }, revealRoles: false };
  const room = await lobby(7, { setup, hostPlays: false });
  const master = room.host;
  await master.does((player) => player.beMaster());
  await master.commands((host) => host.start());
  const [[wolf], [victim, hare]] = [room.withRole('wolf'), room.withRole('hare')];

  await master.endsPhases(2);
  await wolf.does((player) => player.note('SECRET note'));
  await wolf.declares({ do: 'eat', on: victim.seat });
  await master.does((player) => player.announce('Night falls'));
  await room.endPhase();
  await victim.does((player) => player.write('dead', 'SECRET of the dead'));
  await hare.does((player) => player.write('master', 'SECRET question'));
  await master.does((player) => player.writeTo(hare.seat, 'SECRET answer'));
  await hare.does((player) => player.say(hare.seat, 'Good morning', hare.now.threads[0].id));
  await master.endsPhases();

  const privately = master.play.phases.flatMap(({ notes, dead, threads }) => [...notes, ...dead, ...threads]);
  expect(privately.filter(({ text }) => text.startsWith('SECRET'))).toHaveLength(4);
  for (const { play } of [master, wolf, victim, hare]) {
    const season = await seasonOf(play);
    expect(talkIn(season)).toEqual(['Night 2, Host: Night falls', `Day 2, ${hare.name}: Good morning`]);
    expect(await FORMATS.markdown.write(season)).toContain('Wolf × 2, Mole × 1, Hare × 4');
    for (const { write } of Object.values(FORMATS)) expect(await write(season)).not.toContain('SECRET');
  }
});

test('an archived game keeps the talk before and after it, under the names of those who were there', async () => {
  const room = await lobby(6);
  const [, leaver, stayer] = room.phones;
  await leaver.does((player) => player.chat('Hello'));
  await room.host.commands((host) => host.start());
  await room.host.endsPhases();
  await stayer.does((player) => player.chat('Well played'));
  await playOn(room);
  await leaver.does((player) => player.leave());
  await room.host.endsPhases();
  await playOn(room);

  const { play } = stayer.session.pastGame(stayer.past[0], 0);
  expect(talkIn(await seasonOf(play))).toEqual([
    'Before the game, Guest 1: Hello',
    'After the game, Guest 2: Well played',
  ]);
});
