// What a player could decrypt from everything on their phone, using their own tools instead of the app.
import { inflateSync } from 'fflate';
import { fromBase64Url, toBase64Url } from '../../src/crypto/bytes';
import { derive } from '../../src/crypto/derive';
import { boxFrom } from '../../src/crypto/keys';
import { open } from '../../src/crypto/seal';
import { gameKeys } from '../../src/room/host/game-keys';
import { readEntry } from '../../src/room/wire/entry';

export const keysIn = (text) => text.match(/(?<=")[\w-]{42}[AEIMQUYcgkosw048](?=")/g) ?? [];
const latin = (bytes) => Buffer.from(bytes).toString('latin1');

/** Every ciphertext in the entries, with whose it is, and how its key would come from a secret. */
function locksIn(entries) {
  const results = entries.filter(({ kind }) => kind === 'result');
  return results.flatMap(({ round, phase, sealed, seatKeys, forMaster }) => {
    const inPhase = (kind) => entries.filter((one) => one.kind === kind && one.round === round && one.phase === phase);
    const lock = (what, seat, text, keyFrom = (secret) => secret) => ({
      what,
      round,
      seat,
      bytes: fromBase64Url(text),
      keyFrom,
    });
    return [
      ...sealed.map((text, seat) => lock('part', seat, text, (secret) => derive(secret, 'part', phase))),
      ...inPhase('declaration').flatMap(({ signer, forHost, forFaction }) => {
        const seat = seatKeys.indexOf(signer);
        return [lock('move', seat, forHost), lock('pick', seat, forFaction, (secret) => derive(secret, 'pick', seat))];
      }),
      ...inPhase('receipt').flatMap(({ receipts }) =>
        receipts.flatMap(({ seat, verdict, minute }) => [lock('verdict', seat, verdict), lock('minute', seat, minute)]),
      ),
      ...inPhase('note').map((note) => lock('note', null, note.sealed, (secret) => derive(secret, 'note'))),
      ...(forMaster ? [lock('secret', null, forMaster.sealed, (secret) => derive(secret, 'passed', round))] : []),
      ...entries
        .filter((one) => one.kind === 'cue' && one.round === round && phase === 0)
        .map((cue) => lock('cue', null, cue.sealed, (secret) => derive(secret, 'cues'))),
    ];
  });
}

/**
 * Tries every secret that a seed leads to on every lock, and goes on with whatever it finds inside. Each is tried as it
 * is, as a box against the host's, and as a game's secret. What the host says in the open about a game is tried too,
 * and so are any `more` secrets. Gives the locks and those that opened.
 */
export function pickLocks(envelopes, seed, more = []) {
  const entries = envelopes.map(readEntry);
  const locks = locksIn(entries);
  const tables = entries.filter(({ kind }) => kind === 'table');
  const met = new Set();
  const opened = [];

  function keysFrom(text, isReply) {
    const secret = fromBase64Url(text);
    if (isReply) return [secret];
    const box = boxFrom(secret);
    const asGame = gameKeys(secret);
    const own = tables.find(({ commitment }) => commitment === asGame.commitment);
    const others = [
      ...tables.map((table) => table.box),
      ...(own ? tables.flatMap(({ seats }) => seats.map((seat) => seat.box)) : []),
    ];
    const keys = [secret, asGame.moveRecordKey, ...[...new Set(others)].map((other) => box.sharedWith(other))];
    const mastered = tables.filter(({ master }) => master);
    const partners = mastered.flatMap(({ master, seats }) =>
      own || master.box === box.key ? [master, ...seats] : master,
    );
    const threads = partners.map((partner) => derive(box.sharedWith(partner.box), 'thread'));
    const epochs = own?.master ? entries.filter(({ kind, round }) => kind === 'result' && round === own.round) : [];
    return [...keys, ...threads, ...epochs.map(({ phase }) => asGame.deadKey(phase, 0))];
  }

  const inTheOpen = entries.flatMap(({ kind, commitment, box, secret }) =>
    kind === 'reveal' ? secret : kind === 'table' ? [commitment, box] : [],
  );
  const queue = [toBase64Url(seed), ...inTheOpen, ...more].map((text) => [text, false]);
  for (const [text, isReply] of queue) {
    if (met.has(text)) continue;
    met.add(text);
    for (const key of keysFrom(text, isReply)) {
      for (const lock of locks) {
        // A declaration's reply key is random, so it is tried on verdicts alone.
        if (lock.plain || (isReply && lock.what !== 'verdict')) continue;
        lock.plain = open(lock.keyFrom(key), lock.bytes);
        if (!lock.plain) continue;
        opened.push(lock);
        if (lock.what === 'secret') queue.push([toBase64Url(lock.plain), false]);
        const inside = latin(lock.what === 'part' ? inflateSync(lock.plain) : lock.plain);
        queue.push(...keysIn(inside).map((found) => [found, lock.what !== 'part']));
      }
    }
  }
  return { locks, opened };
}

/** The names of the features that show some value for a secret sample that no plain sample shows. */
export function tells(samples) {
  const [secret, plain] = [true, false].map((isSecret) => samples.filter((sample) => sample.isSecret === isSecret));
  if (secret.length === 0 || plain.length === 0) throw new Error('There is nothing to compare');
  return Object.keys(secret[0].shows).filter((feature) => {
    const usual = new Set(plain.map(({ shows }) => JSON.stringify(shows[feature])));
    return secret.some(({ shows }) => !usual.has(JSON.stringify(shows[feature])));
  });
}
