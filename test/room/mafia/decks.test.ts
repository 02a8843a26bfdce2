// A deck travels in the terms, so every way by which terms travel must carry the largest one, and no faulty one.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, vi } from 'vitest';
import { run as verify } from '../../../src/cli/verify';
import { toJson } from '../../../src/crypto/bytes';
import { readEnvelope } from '../../../src/crypto/envelope';
import { GAMES } from '../../../src/engine/games';
import { CARD_LIMITS } from '../../../src/engine/mafia/card';
import { audit } from '../../../src/room/audit/audit';
import { openBackup, sealBackup } from '../../../src/room/codes/backup';
import { readGameFile, writeGameFile } from '../../../src/room/codes/game-file';
import { catchUpParcel } from '../../../src/room/codes/manual-transfer';
import { openParcel } from '../../../src/room/codes/parcel';
import { draftLobby } from '../../../src/room/host/dealing';
import { readEntry, signEntry } from '../../../src/room/wire/entry';
import { BUDGETS, LIMITS } from '../../../src/room/wire/limits';
import { DEFAULT_NETWORK } from '../../../src/room/wire/network';
import { Table } from '../../support/audit-games';
import { elect } from '../../support/club';
import { dealerLobby } from '../../support/dealer-room';
import { largestDeck, longWords, ownCard } from '../../support/mafia-room';
import { dealt, lobby } from '../../support/memory-room';
import { scratchFolder } from '../../support/scratch-folder';
import { seededTest } from '../../security/seeded';

const deck = largestDeck();
const largest = { game: 'mafia', setup: { deck } };
const sets = (phone, setup) => phone.commands((host) => host.configure((terms) => ({ ...terms, setup })));
const deckOn = (phone) => phone.view.stage.terms.setup.deck;
const verdictOn = async (evidence) => audit(await readGameFile(writeGameFile(evidence)), GAMES);

function commandOf({ ledger, session }, terms, later = 0) {
  const { appointment, answered } = ledger.record.organiser;
  const body = { kind: 'command', room: ledger.room, round: 0, appointment, order: answered + later };
  return signEntry(session.device.signer, { ...body, command: { name: 'configure', terms } });
}

describe('the largest deck', () => {
  seededTest('lasts through an election, a game file and a checkpoint, at which a newcomer starts', async () => {
    const room = await dealt(5, largest);
    const [host, heir, ...others] = room.phones;
    host.online = false;
    await elect(heir, [heir, ...others]);
    await heir.endsPhases();
    expect(await verdictOn(heir.play.evidence())).toMatchObject({ status: 'verified', replay: { setup: { deck } } });

    await room.reunite();
    await heir.commands((it) => it.again(0, true));
    const late = await room.join('Late');
    expect([late.ledger.record.firstRound, late.ledger.base.lineage.length]).toEqual([1, 1]);
    expect(late.play.setup).toEqual({ deck });
  });

  seededTest('is in a parcel and in a backup', async () => {
    const room = await dealt(5, largest);
    const { host, secret } = room;
    const far = await room.add('Far');
    far.online = false;
    const transferOf = ({ seed, ledger, view, held }) => ({ secret, seed, ledger, view, entries: [...held.values()] });
    far.receive((await openParcel(transferOf(far), catchUpParcel(transferOf(host)))).entries);
    await room.settle();
    expect(deckOn(far)).toEqual(deck);

    const invitation = { secret, host: host.key, network: DEFAULT_NETWORK };
    const code = await sealBackup({ invitation, seed: host.seed, entries: host.backup.map(({ bytes }) => bytes) }, 'a');
    const copy = await room.restore((await openBackup(code, 'a')).entries.map(readEnvelope));
    await room.settle();
    expect([deckOn(copy), copy.now.view]).toEqual([deck, host.now.view]);
  });

  seededTest('reaches a dealer, even if JSON escapes every letter of it', async () => {
    const room = await dealerLobby(5, { game: 'mafia' });
    const escaped = largestDeck(longWords(() => '\u0001'));
    await sets(room.organiser, { deck: escaped });
    expect(deckOn(room.guests[0])).toEqual(escaped);
    await sets(room.organiser, { deck });
    await room.organiser.commands((host) => host.start());
    expect([room.guests[0].play.setup, room.organiser.view.commands.refused]).toEqual([{ deck }, null]);
  });

  seededTest('can be changed only so often through a dealer, and the game can still be started', async () => {
    const room = await dealerLobby(5, largest);
    const { organiser, guests, dealer } = room;
    const { terms } = organiser.view.stage;
    expect(dealer.receive([await commandOf(guests[0], terms)])).toBe(false);

    const count = Math.ceil(BUDGETS.largeCommandsBytes / toJson(terms).length);
    const changes = await Promise.all(Array.from({ length: count }, (_, i) => commandOf(organiser, terms, 10 + i)));
    await room.only();
    organiser.receive(changes);
    expect(organiser.ledger.find('command').length).toBeLessThan(count);
    await expect(sets(organiser, { deck, lastWords: true })).rejects.toThrow('too-many-changes');
    await organiser.commands((host) => host.start());
    expect(organiser.view.commands.pending).toMatchObject([{ command: { name: 'start' } }]);
  });
});

const roles = { mafioso: 1 };
const FAULTY = {
  'an unknown card': { roles: { ...roles, witch: 1 } },
  'a loner with no goal': { roles, cards: [ownCard('witch', 'Witch', { team: 'alone' })] },
  'one card too many': { roles, cards: [...deck.cards, ownCard('witch', 'Witch')] },
  'a long text': { roles, cards: [ownCard('witch', 'Witch', { text: 'a'.repeat(CARD_LIMITS.textLength + 1) })] },
  'a text larger than any command': { roles, name: 'a'.repeat(LIMITS.largeCommandBytes) },
  'a count under a key that objects have': { roles: { ...roles, constructor: 1 } },
};

describe('a faulty deck', () => {
  seededTest('is refused by a host, an organiser and a dealer, and no guest plays it', async () => {
    const [room, dealers] = [await lobby(2, { game: 'mafia' }), await dealerLobby(2, { game: 'mafia' })];
    const { terms } = room.host.view.stage;
    for (const [name, deck] of Object.entries(FAULTY)) {
      await expect(sets(room.host, { deck }), name).rejects.toThrow('bad-terms');
      await expect(sets(dealers.organiser, { deck }), name).rejects.toThrow('bad-terms');
      const changed = { ...terms, setup: { deck } };
      await room.host.commands((host) => host.context.append(draftLobby(host.device, 0, changed, false)));
      expect(room.phones[1].view.stage.kind, name).toBe('unsupported');
    }
    dealers.dealer.receive([await commandOf(dealers.organiser, { ...terms, setup: { deck: FAULTY['a long text'] } })]);
    await dealers.settle();
    expect([dealers.organiser.view.commands.refused.problem, deckOn(dealers.guests[0])]).toEqual([
      'bad-terms',
      terms.setup.deck,
    ]);
  });

  seededTest('fails the audit', async () => {
    const table = await (await (await new Table({ game: 'mafia' }).seat(4)).deal()).playOut();
    const evidence = table.evidence();
    for (const [name, deck] of Object.entries(FAULTY)) {
      const report = await audit({ ...evidence, table: { ...evidence.table, setup: { deck } } }, GAMES);
      expect([report.status, report.fault.kind], name).toEqual(['failed', 'dice']);
    }
  });
});

describe('a game with an invented card', () => {
  /** Its names would clear a terminal and reverse the rest of a line. */
  const abilities = [{ id: 'hex', name: 'He\u001b[2Jx\u202e', effects: ['learn-role'] }];
  const witch = ownCard('witch', 'Wi\u009b2J\r\ntch', { abilities });
  const setup = { deck: { roles: { mafioso: 1, witch: 2 }, cards: [witch] }, firstNight: 'full' };

  async function played(rig) {
    const table = await (await new Table({ game: 'mafia', rig }).seat(4, setup)).deal();
    const [one, other] = table.seatsWith('witch');
    await table.declare(one, { do: 'hex', on: other });
    while (table.phase) await table.close();
    return table;
  }

  seededTest('fails if its file’s deck was changed, or its host dealt from another', async () => {
    const table = await played();
    const evidence = table.evidence();
    const { id, signer, envelope, ...body } = evidence.table;
    const changed = { ...setup, deck: { ...setup.deck, cards: [{ ...witch, survives: 1 }] } };
    const resigned = readEntry(await signEntry(table.boss.device.signer, { ...body, setup: changed }));
    expect(await readGameFile(writeGameFile({ ...evidence, table: resigned }))).toBe('mangled');

    const crooked = await played((game) => ({ deal: (_, players, dice) => game.deal(changed, players, dice) }));
    expect(await verdictOn(crooked.evidence())).toMatchObject({ status: 'failed', fault: { phase: null } });
  });

  seededTest('is worded by `nightwood verify`, with no control character', async () => {
    const lying = (game) => ({
      resolve(...args) {
        const { state, events } = game.resolve(...args);
        const lie = (event) => (event.notice ? { ...event, notice: { type: 'role', role: 'citizen' } } : event);
        return { state, events: events.map(lie) };
      },
    });
    const path = join(scratchFolder(), 'game.nightwood');
    writeFileSync(path, writeGameFile((await played(lying)).evidence()));
    const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
    onTestFinished(() => log.mockRestore());
    expect(await verify([path], 'verify')).toBe(1);
    const [[words]] = log.mock.calls;
    expect(words).toMatch(/Citizen[^]*\n {2}The rules give: .*Wi2J tch/);
    expect(words.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  });
});
