import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { concat, randomBytes, utf8 } from '../../../src/crypto/bytes';
import { readEnvelope } from '../../../src/crypto/envelope';
import { signerFrom } from '../../../src/crypto/keys';
import { GAMES } from '../../../src/engine/games';
import { audit } from '../../../src/room/audit/audit';
import { readGameFile, writeGameFile } from '../../../src/room/codes/game-file';
import { pack, unpack } from '../../../src/room/codes/pack';
import { readEntry } from '../../../src/room/wire/entry';
import { lyingToTheMole, secondNight } from '../../support/audit-games';
import { withSeededCrypto } from '../../support/chaos-crypto';
import { signEntry } from '../../support/sign-entry';

const { honest, rigged, unrevealed } = await withSeededCrypto('files', async () => {
  const [table, crooked] = [await secondNight(), await secondNight({ rig: lyingToTheMole })];
  const unrevealed = table.evidence();
  await table.handSeat(0);
  await table.elect(table.holder(1));
  await crooked.declare(crooked.mole, { do: 'dig', on: crooked.wolves[0] });
  await crooked.close();
  return { honest: (await table.playOut()).evidence(), rigged: (await crooked.playOut()).evidence(), unrevealed };
});
const file = writeGameFile(honest);

test('a game file gives the report that the room gave', async () => {
  const report = await audit(await readGameFile(file), GAMES);
  expect(report).toEqual(await audit(honest, GAMES));
  expect(report).toMatchObject({ status: 'verified', remarks: [{ kind: 'handover' }, { kind: 'new-host' }] });
});

test('a file that is not whole says what is wrong with it', async () => {
  const changed = (entry) => readEntry(readEnvelope(entry.envelope.bytes.with(-1, entry.envelope.bytes.at(-1) ^ 1)));
  const { chain } = honest;
  const files = {
    'not-a-game': [new Uint8Array(), utf8('{"game": "forest"}')],
    cut: [file.subarray(0, 5), file.subarray(0, -1)],
    newer: [file.with(15, 2)],
    'too-large': [concat(file, new Uint8Array(32e6))],
    mangled: [
      file.with(4000, file[4000] ^ 1),
      writeGameFile({ ...honest, chain: chain.toSpliced(2, 1) }),
      writeGameFile({ ...honest, chain: chain.with(2, changed(chain[2])) }),
      writeGameFile({ ...honest, others: rigged.others }),
    ],
  };
  for (const [problem, some] of Object.entries(files)) {
    for (const bytes of some) expect(await readGameFile(bytes)).toBe(problem);
  }
});

test('a file whose summary is padded to megabytes is refused before that is parsed', async () => {
  const start = 'nightwood game\n'.length + 1;
  const [summary, ...entries] = unpack(file.subarray(start + 4));
  const padded = (bytes) => {
    const packed = pack([concat(summary, utf8(' '.repeat(bytes))), ...entries]);
    const length = Buffer.alloc(4);
    length.writeUInt32BE(packed.length);
    return concat(file.subarray(0, start), length, packed);
  };
  expect(await readGameFile(padded(10))).toHaveProperty('table');
  expect(await readGameFile(padded(2_000_000))).toBe('mangled');
});

test('nobody but the host can add to a file’s game, or make it look forked', async () => {
  const stranger = signerFrom(randomBytes(32));
  const resigned = ({ id, signer, envelope, ...body }, more) => readEntry(signEntry(stranger, { ...body, ...more }));
  const reveal = honest.chain.at(-1);
  const reportOn = async (change) => audit(await readGameFile(writeGameFile({ ...honest, ...change })), GAMES);
  expect((await reportOn({ chain: honest.chain.with(-1, resigned(reveal)) })).fault.kind).toBe('usurped');
  const after = (round) => resigned(reveal, { prev: reveal.id, round });
  const framed = await reportOn({ chain: [...honest.chain, after(0)], others: [...honest.others, after(1)] });
  expect(framed.fault.kind).toBe('usurped');
  const others = [...honest.others, resigned(reveal), resigned(reveal, { round: 1 })];
  expect((await reportOn({ others })).status).toBe('verified');
});

const folder = mkdtempSync(join(tmpdir(), 'nightwood-verify-'));
afterAll(() => rmSync(folder, { recursive: true }));

function verify(bytes, ...options) {
  const path = join(folder, 'игра 1.nightwood');
  writeFileSync(path, bytes);
  return spawnSync('npm', ['run', '-s', 'verify', '--', path, ...options], { encoding: 'utf8' });
}

test('the verify command says what the app says, and exits by it', () => {
  expect(verify(file)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Verified on this device\n/) });
  expect(verify(writeGameFile(rigged), '--lang', 'ru')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Ночь 2\. Игроку лично сообщили не то[^]*По правилам: Player \d/),
  });
  const json = verify(writeGameFile(unrevealed), '--json');
  expect([json.status, JSON.parse(json.stdout)]).toMatchObject([3, { status: 'unrevealed', id: honest.table.id }]);
  expect(verify(file.subarray(0, 999))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('игра 1.nightwood: the file is cut off'),
  });
});
