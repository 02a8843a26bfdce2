import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createPager } from '../../../src/cli/host/memory/pager';
import { pruneOldPhases } from '../../../src/cli/host/memory/pruning';
import { fromBase64Url, toBase64Url } from '../../../src/crypto/bytes';
import { GAMES } from '../../../src/engine/games';
import { audit } from '../../../src/room/audit/audit';
import { readGameFile, writeGameFile } from '../../../src/room/codes/game-file';
import { readDraft, withRole } from '../../../src/ui/screens/scores/prediction';
import { pickLocks } from '../../security/spy';
import { handOver } from '../../support/club';
import { scratchFolder } from '../../support/dealer-command';
import { dealtByDealer } from '../../support/dealer-room';
import { dealt } from '../../support/memory-room';
import { exile } from '../../support/scores';

const setup = { specials: { wolf: 2, fox: 0, beaver: 0, mole: 1 }, revealRoles: false };

/** Two wolves, a Mole and three Hares on the first night. The host has no seat, so any role can go offline. */
async function forest(terms) {
  const room = await dealt(6, { setup, hostPlays: false, ...terms });
  return Object.assign(room, {
    wolves: room.withRole('wolf'),
    hares: room.withRole('hare'),
    mole: room.withRole('mole')[0],
  });
}

/** The second night of that game, after a Hare was exiled. */
async function withExile(terms) {
  const room = await forest(terms);
  await room.endPhase();
  await exile(room, room.hares[0]);
  return Object.assign(room, { out: room.hares[0] });
}

/** From a night, exiles each of these on the following days. */
async function exileInTurn(room, phones, host = room.host) {
  for (const phone of phones) {
    await host.endsPhases(1);
    await exile(room, phone, host);
  }
}

const predicts = (phone, winner, ...roles) =>
  phone.does((player) => player.predict({ winner, roles: roles.map(([{ seat }, role]) => ({ seat, role })) }));
/** A note shows once its signature has been checked, which the first look at it starts. */
async function predictionOn(phone) {
  void phone.view;
  await phone.session.idle();
  return phone.play.prediction;
}
const guessesOf = (phone) => phone.play.highlights.guesses.map(({ answer, outcome }) => `${answer}: ${outcome}`);
const foresightOf = (phone) => phone.view.scores.standings.find(({ isMe }) => isMe).foresight;
const verdictOn = async (phone) => audit(await readGameFile(writeGameFile(phone.play.evidence())), GAMES);

test('a guess that has stood since before the last night is worth two points, and a later one is worth one', async () => {
  const room = await withExile();
  const { out, wolves, hares, mole } = room;
  await predicts(out, 'predators', [wolves[0], 'wolf'], [hares[1], 'mole']);
  await out.restart({ cache: false });
  await room.settle();
  expect(await predictionOn(out)).toMatchObject({ value: { winner: 'predators' }, progress: 'sent' });
  expect(out.now.dead).toEqual([]);

  await exileInTurn(room, [wolves[0]]);
  await predicts(out, 'herbivores', [wolves[0], 'wolf'], [hares[1], 'wolf'], [mole, 'mole']);
  await handOver(room.host, mole);
  await exileInTurn(room, [wolves[1]], mole);
  expect(guessesOf(mole)).toEqual(['herbivores: right', 'wolf: early', 'wolf: wrong', 'mole: right']);
  expect([foresightOf(out), (await predictionOn(out)).progress]).toEqual([4, 'sent']);
  expect((await verdictOn(out)).status).toBe('verified');
});

test('nothing is earned for one’s pack, one’s own finding, oneself or a role that was shown', async () => {
  const room = await forest();
  const { wolves, mole } = room;
  await mole.declares({ do: 'dig', on: wolves[1].seat });
  await exileInTurn(room, [wolves[0], mole]);
  await predicts(wolves[0], null, [wolves[1], 'wolf'], [mole, 'mole'], [wolves[0], 'wolf']);
  await predicts(mole, null, [wolves[1], 'wolf'], [wolves[0], 'wolf']);
  await exileInTurn(room, [wolves[1]]);
  expect(mole.play.highlights.guesses).toMatchObject(Array(5).fill({ outcome: 'known' }));
  expect([wolves[0], mole].map(foresightOf)).toEqual([0, 0]);
});

test('the living can’t predict, nobody can in a game of format 1, and no prediction names four players', async () => {
  const [room, old] = [await withExile(), await withExile({ format: 1 })];
  await expect(predicts(room.mole, 'draw')).rejects.toThrow('silent');
  await expect(predicts(old.out, 'draw')).rejects.toThrow('silent');
  expect([room.out.now.isDead, old.out.now.isDead]).toEqual([true, false]);
  const four = [...room.wolves, room.mole, room.hares[1]].map((phone) => [phone, 'wolf']);
  await expect(predicts(room.out, null, ...four)).rejects.toThrow('too-many');
});

test('one that missed its phase is sent again, and one that missed the end says so and leaves the last standing', async () => {
  const room = await withExile();
  const { out, wolves } = room;
  out.online = false;
  await predicts(out, 'draw');
  await predicts(out, 'herbivores');
  expect((await predictionOn(out)).progress).toBe('saved');
  await exileInTurn(room, [wolves[0]]);
  await room.reunite();
  expect(await predictionOn(out)).toEqual({ value: { winner: 'herbivores', roles: [] }, progress: 'sent' });

  out.online = false;
  await predicts(out, 'predators');
  await exileInTurn(room, [wolves[1]]);
  await room.reunite();
  expect([(await predictionOn(out)).progress, guessesOf(out)]).toEqual(['late', ['herbivores: right']]);
});

test('a substitute doesn’t inherit the seat’s prediction', async () => {
  const room = await withExile();
  await predicts(room.out, 'herbivores');
  const substitute = await room.join('Sub', false);
  await room.host.commands((host) => host.handSeat(room.out.seat, substitute.key));
  expect(await predictionOn(substitute)).toBeNull();
  await exileInTurn(room, room.wolves);
  expect(guessesOf(substitute)).toEqual([]);
});

test('a dealer that drops old phases from memory still scores their predictions', async () => {
  const room = await dealtByDealer(6, { setup });
  const { dealer, organiser } = room;
  pruneOldPhases(dealer.client, createPager(join(scratchFolder(), 'pages')));
  const [out] = room.withRole('hare');
  await exileInTurn(room, [out], organiser);
  await predicts(out, 'draw');
  await out.does((player) => player.write('dead', 'Boo'));
  await organiser.endsPhases(4);
  dealer.client.update();
  await room.settle();
  expect(dealer.ledger.find('note', 0, 2)).toHaveLength(1);
  await dealer.restart();
  await organiser.endsPhases();
  expect(guessesOf(out)).toEqual(['draw: early']);
});

test('a clone’s victim predicts in a note that looks like any other, and has not survived', async () => {
  const roles = { psychologist: 0, survivalist: 0, blonde: 0, actress: 0, exorcist: 0 };
  const cabin = { baddies: 'plain', poltergeist: false, autoAction: false, revealRoles: false, roles };
  const room = await dealt(8, { game: 'cabin', setup: cabin, hostPlays: false });
  const [cloner, athlete, victim, living] = ['engineer', 'athlete', 'scrounger', 'headman'].map(
    (role) => room.withRole(role)[0],
  );
  await living.declares({ vote: 'release' });
  await room.host.endsPhases(2);
  await athlete.declares({ do: 'snap', on: victim.seat });
  await cloner.declares({ do: 'clone' });
  await room.endPhase();

  const before = living.view;
  await predicts(
    victim,
    'baddies',
    [room.withRole('classmate')[0], 'baddie'],
    [athlete, 'athlete'],
    [living, 'baddie'],
  );
  expect(living.view).toBe(before);
  await room.wait(27, 27);
  const notes = living.ledger.find('note', 0, living.now.index);
  expect(notes.length).toBeGreaterThan(1);
  expect(new Set(notes.map(({ signer, envelope }) => `${signer}/${envelope.bytes.length}`)).size).toBe(1);
  const opens = (phone) => pickLocks([...phone.held.values()], phone.seed).opened.some(({ what }) => what === 'note');
  expect([victim, cloner, living].map(opens)).toEqual([true, false, false]);

  // By day there are no decoys to hide among.
  await room.host.endsPhases(2);
  await expect(predicts(victim, 'graduates')).rejects.toThrow('silent');
  await room.host.endsPhases();
  expect(guessesOf(living)).toEqual(['baddies: early', 'baddie: early', 'athlete: early', 'baddie: wrong']);
  expect(living.view.scores.standings.find(({ person }) => person === victim.key)).toMatchObject({ survivals: 0 });
  expect((await verdictOn(living)).status).toBe('verified');
});

/** Rewrites a prediction's JSON, and leaves its signature as it was. */
function forged({ phase, signed }) {
  const text = Buffer.from(fromBase64Url(signed)).toString('latin1');
  return { phase, signed: toBase64Url(Buffer.from(text.replace('"draw"', '"herbivores"'), 'latin1')) };
}

test.each([
  ['leaves the sheet out', () => undefined],
  ['makes up an honour', (sheet) => ({ ...sheet, honours: [{ kind: 'digger', seats: [0], count: 5 }] })],
  ['misjudges a guess', (sheet) => ({ ...sheet, guesses: [{ ...sheet.guesses[0], outcome: 'early' }] })],
  [
    'rewrites a prediction',
    (sheet) => ({
      ...sheet,
      guesses: [{ ...sheet.guesses[0], answer: 'herbivores', outcome: 'early' }],
      predictions: sheet.predictions.map(forged),
    }),
  ],
])('the audit fails a host who %s', async (_, falsify) => {
  const room = await withExile();
  await predicts(room.out, 'draw');
  await room.host.commands(({ context }) => {
    const append = context.append.bind(context);
    context.append = async (drafting, ...rest) => {
      const draft = await drafting;
      return append(draft.sheet ? { ...draft, sheet: falsify(draft.sheet) } : draft, ...rest);
    };
  });
  await exileInTurn(room, room.wolves);
  expect(await verdictOn(room.out)).toMatchObject({ status: 'failed', fault: { kind: 'scores' } });
});

test('the form names a player, renames them, takes that back, and stops at three', () => {
  const named = (...seats) => ({ winner: null, roles: seats.map((seat) => ({ seat, role: 'wolf' })) });
  expect(withRole(named(1), 2, 'wolf')).toEqual(named(1, 2));
  expect(withRole(named(1, 2), 2, 'wolf')).toEqual(named(1));
  expect(withRole(named(1, 2, 3), 3, 'fox').roles.at(-1)).toEqual({ seat: 3, role: 'fox' });
  expect(withRole(named(1, 2, 3), 4, 'fox')).toBeNull();
  expect(['', '{"winner":1}', JSON.stringify(named(1))].map(readDraft)).toEqual([null, null, named(1)]);
});
