import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { ClaimSchema, COMMON_REASONS, inFirstFormat, type Claim } from '../../../src/engine/core';
import type { Line } from '../../../src/room/view/types';
import {
  askableLines,
  KINDS,
  optionsOf,
  subjectsIn,
  type Option,
  type Table,
} from '../../../src/ui/screens/talk/quick-lines';

const [ME, BORIS, CHLOE, DEAD] = [0, 1, 2, 3];
const table: Table = {
  words: { roles: ['hare', 'mole'], sides: ['predators', 'herbivores'], plans: [], reasons: COMMON_REASONS },
  seats: 4,
  speaker: ME,
  speakers: [ME, BORIS, CHLOE],
  subjects: [ME, BORIS, CHLOE],
  hasReasons: true,
};
const oldTable = { ...table, hasReasons: false };

const saidBy = (options: Option[]): Claim[] => options.flatMap(({ claim, next }) => (next ? saidBy(next) : claim));
const allSaidAt = (table: Table) => KINDS.flatMap((kind) => saidBy(optionsOf(table, kind)));

describe('the quick lines', () => {
  test('hold every kind of reason, and each is a claim that other phones accept', () => {
    const claims = allSaidAt(table);
    const reasons = claims.flatMap((claim) => ('because' in claim ? claim.because.kind : []));
    expect(new Set(reasons)).toEqual(new Set(COMMON_REASONS.map(({ kind }) => kind)));
    expect(claims.filter((claim) => !v.is(ClaimSchema, claim))).toEqual([]);
  });

  test('offer a suspicion without a reason first', () => {
    expect(optionsOf(table, 'suspect')[0].next[0]).toEqual({ claim: { kind: 'suspect', seat: BORIS } });
  });

  test('are about the others who are in the talk, but a reason may name one who is out', () => {
    expect(saidBy(optionsOf(table, 'why')).map(({ seat }) => seat)).toEqual([BORIS, CHLOE]);
    const hasty = allSaidAt(table).filter(({ seat, because }) => seat === BORIS && because?.kind === 'hasty');
    expect(hasty.map(({ because }) => because.seat)).toEqual([CHLOE, DEAD]);
  });

  test('let last words name those who voted, although none of them can be asked', () => {
    const phases = [[ME, BORIS, CHLOE, DEAD], [], table.speakers, [ME]].map((speakers) => ({ turn: { speakers } }));
    const lastWords = { ...table, speakers: [ME], subjects: subjectsIn(phases) };
    const named = (kind) => optionsOf(lastWords, kind).map(({ seat }) => seat);
    expect(['suspect', 'checked', 'why'].map(named)).toEqual([[BORIS, CHLOE], [BORIS, CHLOE], []]);
  });

  test('hold only what an older app can read, in a game of format 1', () => {
    const claims = allSaidAt(oldTable);
    expect(claims.map(inFirstFormat)).toEqual(claims);
    expect(new Set(claims.map(({ kind }) => kind))).toEqual(new Set(['suspect', 'trust', 'role', 'checked']));
  });
});

describe('"Why?"', () => {
  const line = (id: string, by: number, claim?: Claim): Line => ({
    id,
    by,
    claim,
    text: '',
    mine: false,
    waiting: false,
  });
  const suspicion: Claim = { kind: 'suspect', seat: ME };
  const chat = [
    line('earlier', BORIS, { kind: 'trust', seat: CHLOE }),
    line('latest', BORIS, suspicion),
    line('typed', BORIS),
    line('role', CHLOE, { kind: 'role', role: 'hare' }),
    line('mine', ME, { kind: 'suspect', seat: BORIS }),
  ];

  test('is offered on the latest opinion of each other seat, and never in a game of format 1', () => {
    expect(askableLines(chat, table)).toEqual(['latest']);
    expect(askableLines(chat, oldTable)).toEqual([]);
  });

  test('is not offered again until the seat has given a new opinion', () => {
    const asked = [...chat, line('asked', ME, { kind: 'why', seat: BORIS })];
    const answered = [...asked, line('answer', BORIS, { ...suspicion, to: ME })];
    expect(askableLines(asked, table)).toEqual([]);
    expect(askableLines(answered, table)).toEqual([]);
    expect(askableLines([...answered, line('new', BORIS, suspicion)], table)).toEqual(['new']);
  });

  test('stays when someone else has asked', () => {
    expect(askableLines([...chat, line('asked', CHLOE, { kind: 'why', seat: BORIS })], table)).toEqual(['latest']);
  });
});
