import { expect, test } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { audit } from '../../src/room/audit/audit';
import { termsFor } from '../../src/room/host/terms';
import { distinctNames, nameProblem } from '../../src/room/wire/text';
import { lobby } from '../support/memory-room';

const names = (phone) => phone.view.members.map(({ name }) => name);
const texts = (lines) => lines.map(({ text }) => text);
const rename = (phone, name) => phone.does((player) => player.join(name, true));

test.each(['Boris', 'Bоris', 'boris\ufffc'])(
  'whoever had a name first keeps it when another takes %s',
  async (taken) => {
    const room = await lobby(1);
    const [ann, boris] = [await room.join('Ann'), await room.join('Boris')];
    await rename(ann, taken);
    await boris.does((player) => player.takePart(true));
    await room.join('Boris');
    await room.host.commands((host) => host.lodge(['Boris'], true));
    const shown = ['Host', `${taken} (2)`, 'Boris', 'Boris (3)', 'Boris (4)'];
    expect(names(boris)).toEqual(shown);
    expect(ann.view.members[1].givenName).toBe(taken);

    await room.host.commands((host) => host.start());
    expect(boris.play.names).toEqual(shown);
    expect((await audit(boris.play.evidence(), GAMES)).names).toEqual(shown);
  },
);

test.each(['\ufffc', '\ufff9\ufffb', '\u{1d159}', '\u{13441}', '\uffff', '\ue000', '\u0301', '\ufffc \u2800\u3164'])(
  'the name %j shows nothing, and is refused',
  (name) => expect(nameProblem(name)).toBe('empty-name'),
);

test('a blank name that an older host let in is drawn as something', () => {
  expect(distinctNames(['\ufffc'])).toEqual(['?']);
});

test('the lobby’s lines stand before the game and later ones after it, and a name changed then is dealt next', async () => {
  const room = await lobby(5);
  const [, ann, boris] = room.phones;
  await ann.does((player) => player.chat('hello'));
  await room.host.commands((host) => host.start());
  expect(texts(boris.play.lobbyChat)).toEqual(['hello']);
  while (!room.host.now.turn.winner) await room.endPhase();
  await boris.does((player) => player.chat('good game'));
  expect([texts(ann.play.lobbyChat), texts(ann.view.chat)]).toEqual([['hello'], ['good game']]);
  expect(ann.play.isChatMixed).toBe(false);

  await rename(ann, 'Anna');
  expect(boris.play.names[1]).toBe('Guest 1');
  await room.host.commands((host) => host.again(0, true));
  expect(boris.play.names[1]).toBe('Anna');
});

test('each game keeps its settings while the other is chosen, also through a reload', async () => {
  const setup = { specials: { wolf: 1, fox: 0, beaver: 0, mole: 1 }, revealRoles: false };
  const pace = { kind: 'live', seconds: { night: 60, day: 240 } };
  const room = await lobby(2, { setup, pace });
  const choose = (id) =>
    room.host.commands((host) =>
      host.configure((_, earlier) =>
        termsFor(
          GAMES.find((game) => game.id === id),
          earlier,
        ),
      ),
    );
  await choose('cabin');
  expect(room.phones[1].view.stage.terms.game).toBe('cabin');
  await room.host.restart({ cache: false });
  await choose('forest');
  expect(room.phones[1].view.stage.terms).toEqual({ game: 'forest', rules: 2, setup, pace });
});
