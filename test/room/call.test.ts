import { describe, expect, test } from 'vitest';
import { callLinkIn } from '../../src/room/host/call';
import { rosterOf } from '../../src/room/host/roster';
import { appendRoster } from '../../src/room/host/seats';
import { LIMITS } from '../../src/room/wire/limits';
import { dealt, lobby } from '../support/memory-room';

const MEET = 'https://meet.example.org/abc-defg-hij';
const ZOOM = 'https://us02web.zoom.us/j/81234567890?pwd=aB3.1';
const TEAMS =
  'https://teams.microsoft.com/l/meetup-join/19%3ameeting_X%40thread.v2/0?context=%7b%22Tid%22%3a%221%22%7d';
const ROOM = `https://nightwood.example/#/room/${'a'.repeat(96)}`;

describe('what is typed', () => {
  test.each([
    [MEET, MEET],
    [`\ufeff  \u200e${MEET}\u200b\r\n`, MEET],
    ['Meet.Example.org/abc-defg-hij', MEET],
    ['HTTPS://meet.example.org/abc-defg-hij', MEET],
    [`${MEET}_`, `${MEET}_`],
    ['call.example.org', 'https://call.example.org/'],
    ['call.example.org:8443/wood', 'https://call.example.org:8443/wood'],
    ['http://call.example.org/wood', 'http://call.example.org/wood'],
    ['звонок.рф/лес', 'https://xn--b1ajkleb.xn--p1ai/%D0%BB%D0%B5%D1%81'],
    ['Hi.Come to meet.example.org/abc-defg-hij, at eight!', MEET],
    [`Join Zoom Meeting\r\n${ZOOM}\r\n\r\nFind your local number: https://us02web.zoom.us/u/kd`, ZOOM],
    [`Need help?<https://aka.ms/JoinTeamsMeeting>\nJoin the meeting now<${TEAMS}>`, TEAMS],
    [`We play at ${ROOM} and talk at (${MEET}).`, MEET],
  ])('%j pins its link', (typed, link) => {
    expect(callLinkIn(typed)).toBe(link);
    // A dealer reads the organiser's link again.
    expect(callLinkIn(link)).toBe(link);
  });

  test.each([
    ['', 'no-link'],
    ['812 3456 7890', 'no-link'],
    ['ann@example.org', 'no-link'],
    ['javascript:alert(1)', 'not-web-link'],
    ['data:text/html,<script>alert(1)</script>', 'not-web-link'],
    ['zoommtg://zoom.us/join?confno=1', 'not-web-link'],
    ['https://meet.example.org:port/a', 'broken-link'],
    ['https://zoom.us@thief.example/j/1', 'link-with-login'],
    [ROOM, 'room-link'],
    [ROOM.replace('room', 'seat'), 'room-link'],
    [`${MEET}?from=${encodeURIComponent(ROOM)}`, 'room-link'],
  ])('%j is refused as %s', (typed, problem) => {
    expect(() => callLinkIn(typed)).toThrow(problem);
  });

  test('a link may be as long as the limit, and no longer', () => {
    const longest = MEET.padEnd(LIMITS.callLength, 'x');
    expect(callLinkIn(longest)).toBe(longest);
    expect(() => callLinkIn(`${longest}x`)).toThrow('long-link');
    expect(() => callLinkIn('a.'.repeat(1e6))).toThrow('long-link');
  });
});

test('a pinned link reaches everyone, outlasts games and a change of host, and can be changed and taken off', async () => {
  const room = await dealt(5);
  const { host } = room;
  const heir = room.phones[1];
  await host.commands((host) => host.pinCall(`Join us: ${MEET}`));
  await host.endsPhases();
  await host.commands((host) => host.again(0, true));
  const latecomer = await room.join('Latecomer');
  expect(latecomer.ledger.record.firstRound).toBe(1);
  await host.commands((host) => host.resign(heir.key));
  const links = () => [...new Set(room.phones.map(({ view }) => view.call))];
  expect(links()).toEqual([MEET]);

  await heir.commands((host) => host.pinCall(ZOOM));
  await expect(heir.commands((host) => host.pinCall('soon'))).rejects.toThrow('no-link');
  expect(links()).toEqual([ZOOM]);
  await heir.commands((host) => host.pinCall(null));
  expect(links()).toEqual([null]);
});

test('an organiser pins a link through the dealer', async () => {
  const room = await lobby(2);
  const dealer = await room.add('Dealer');
  await dealer.does((player) => player.offerToDeal('Dealer', 'browser'));
  await room.host.commands((host) => host.letDeal(dealer.key));
  await room.host.commands((host) => host.pinCall('meet.example.org/abc-defg-hij'));
  expect(room.phones.map(({ view }) => view.call)).toEqual([MEET, MEET, MEET]);
});

test('in a room of format 1 the link is a field of a roster, which older apps ignore', async () => {
  const { host } = await lobby(1, { format: 1 });
  await host.commands((host) => host.pinCall(MEET));
  expect(host.view).toMatchObject({ format: 1, call: MEET });
  expect(host.ledger.get(host.ledger.record.head)).toMatchObject({ kind: 'roster', call: MEET });
});

test('a guest is shown no link that is not a web address, whatever the host signed', async () => {
  const room = await lobby(2);
  for (const call of ['javascript:alert(1)', ' javascript://https://a.example/%0aalert(1)', 'https://a@b.example']) {
    await room.host.commands(({ context }) => appendRoster(context, rosterOf(room.host.ledger.record), { call }));
    expect([room.phones[1].ledger.record.call, room.phones[1].view.call]).toEqual([call, null]);
  }
});
