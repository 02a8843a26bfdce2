import { expect, test } from 'vitest';
import { toJson } from '../../src/crypto/bytes';
import { signEnvelope } from '../../src/crypto/envelope';
import { signerFrom } from '../../src/crypto/keys';
import { readGameFile, writeGameFile } from '../../src/room/codes/game-file';
import { openParcel, sealParcel } from '../../src/room/codes/parcel';
import { dealt, lobby } from '../support/memory-room';

/** An entry as a later release might write it. */
const later = (phone, body) =>
  signEnvelope(signerFrom(phone.seed), toJson({ room: phone.ledger.room, round: 0, ...body }));
const next = (phone, body) => later(phone, { prev: phone.ledger.record.head, ...body });
const lobbyWith = (phone, change) => {
  const { id, signer, envelope, prev, ...terms } = phone.ledger.record.rounds[0].lobby;
  return next(phone, { ...terms, ...change });
};

test.each([
  ['an unknown kind', (host) => next(host, { kind: 'organiser' })],
  ['an unknown pace', (host) => lobbyWith(host, { pace: { kind: 'untimed' } })],
  ['a new field in the pace', (host) => lobbyWith(host, { pace: { kind: 'classic', zone: 'UTC', grace: 5 } })],
  ['an unknown kind after a gap', (host) => later(host, { kind: 'organiser', prev: 'A'.repeat(43) })],
])('a host’s entry with %s asks for an update, also after a reload', async (_, make) => {
  const room = await lobby(2);
  const guest = room.phones[1];
  expect(guest.receive([make(room.host)])).toBe(true);
  await guest.restart();
  expect(guest.view).toMatchObject({ needsUpdate: true, stage: { kind: 'unsupported' } });
  await expect(guest.session.asPlayer((player) => player.chat('hello?'))).rejects.toThrow('needs-update');
});

test('an older browser with the host’s keys signs nothing over what it can’t read', async () => {
  const room = await dealt(5);
  const { head } = room.host.ledger.record;
  room.host.receive([next(room.host, { kind: 'organiser' })]);
  await room.wait(90, 6);
  expect(room.host.ledger.record.head).toBe(head);
});

test('outside the chain, it asks for an update and the game goes on', async () => {
  const room = await dealt(5);
  room.phones[1].receive([later(room.host, { kind: 'announcement', text: 'Dinner!' })]);
  await room.endPhase();
  expect(room.phones[1].view.needsUpdate).toBe(true);
  expect(room.phones[1].now.index).toBe(1);
});

test('nobody but the present host can make a phone ask for an update', async () => {
  const room = await dealt(5);
  const [former, host, member, guest] = room.phones;
  await former.commands((commands) => commands.resign(host.key));
  const list = signEnvelope(signerFrom(host.seed), toJson({ roll: host.ledger.room, at: 1, members: [], seats: [] }));
  const elsewhere = next(host, { kind: 'organiser', room: 'another' });
  expect(
    guest.receive([next(member, { kind: 'organiser' }), next(former, { kind: 'organiser' }), list, elsewhere]),
  ).toBe(false);
  expect(guest.view).toMatchObject({ needsUpdate: false, stage: { kind: 'play' } });
});

test('a parcel and a game file that hold such an entry are newer, not damaged', async () => {
  const room = await dealt(5);
  const guest = room.phones[1];
  const envelope = next(room.host, { kind: 'organiser' });
  const evidence = guest.play.evidence();
  expect(await readGameFile(writeGameFile({ ...evidence, chain: [...evidence.chain, { envelope }] }))).toBe('newer');

  const code = sealParcel(room.secret, null, { ask: null, entries: [envelope] });
  guest.receive((await openParcel({ secret: room.secret, seed: guest.seed, ledger: guest.ledger }, code)).entries);
  expect(guest.view.stage.kind).toBe('unsupported');
});
