import { count, MB, type Finding } from '../report';
import { Meter } from '../world/meter';
import { Party } from '../world/party';
import type { Phone } from '../world/phone';
import { DAY, HOUR, MINUTE, SECOND } from '../world/time';
import { World } from '../world/world';
import { atMost, bytesOf, explain, type SceneOptions } from './findings';

const STAY = 35 * SECOND;
/** How long a player reads before writing. */
const READING = 12 * SECOND;
/** The hours at which the Cabin's phases close. */
const DEADLINES = [18, 21, 24];
const NOTES_A_DAY = 5;
const TALK = 'Who went to the garage yesterday, and why did you vote so? ';

export const CLASSIC_CABIN = {
  setup: { baddies: 'roles', poltergeist: false, autoAction: false, revealRoles: false },
  pace: { kind: 'classic', zone: 'UTC' },
} as const;

export interface DaysOptions {
  seed: string;
  players: number;
  days: number;
  loadsADay: number;
  linesADay: number;
  /** Without this, phones seldom work out their screens, and all but the first guest's skip their caches, to save time. */
  takesNoShortcuts?: boolean;
  onDayOver?: (day: number) => void;
}

/** A Classic Cabin in which nobody dies, and everyone drops in at random between 8:00 and midnight. */
export async function playDays(options: DaysOptions) {
  const { seed, players, days, loadsADay, linesADay, takesNoShortcuts, onDayOver } = options;
  const world = new World({ seed });
  const { time, random } = world;
  const others = takesNoShortcuts ? {} : { skipsCache: true, redrawPause: READING - SECOND };
  const party = await Party.found(world, 'cabin', CLASSIC_CABIN, others);
  const guest = await party.invite(takesNoShortcuts ? {} : { redrawPause: SECOND });
  await party.gather(players, others);
  await party.deal();
  await time.pass(STAY);
  await party.close(...party.phones);

  const done = { loads: 0, lines: 0, notes: 0, moves: 0, refused: 0 };
  const tally = (what: keyof typeof done) => (wentThrough: boolean) => done[wentThrough ? what : 'refused']++;
  const leavesAt = new Map<Phone, number>();
  const movedIn = new Map<Phone, number>();
  const linesAVisit = linesADay / players / loadsADay;
  // Nobody may talk in the evening, so each day's last lines are said the next morning.
  let linesOwed = linesADay / 5;

  function act(phone: Phone) {
    const { play, room } = phone;
    if (!play || play.seat === null || play.now.turn.winner) return;
    const { seat, now } = play;
    linesOwed += linesAVisit;
    for (let said = 0; now.turn.speakers.includes(seat) && linesOwed >= 1 && said < 3 + 2 * linesAVisit; said++) {
      linesOwed--;
      const text = TALK.slice(0, 20 + random.fraction() * 40);
      time.after(said * 500, () => void (phone.isOpen && phone.room.player.say(seat, text).then(tally('lines'))));
    }
    if (now.inFaction && now.turn.notes && random.fraction() < NOTES_A_DAY / loadsADay)
      void room.player.note('Break the bus tonight').then(tally('notes'));
    const [voice] = now.voices;
    if (!voice || movedIn.get(phone) === now.index) return;
    movedIn.set(phone, now.index);
    if (voice.menu.ballot.length > 0) void room.player.declare(now.index, seat, { vote: null }).then(tally('moves'));
    if (voice.menu.actions.length > 0) void room.player.declare(now.index, seat, { do: null }).then(tally('moves'));
  }

  async function visit(phone: Phone) {
    const isThere = leavesAt.has(phone);
    leavesAt.set(phone, time.now + STAY);
    time.after(READING, () => act(phone));
    time.after(STAY, () => {
      if (leavesAt.get(phone) === time.now && leavesAt.delete(phone)) void phone.close();
    });
    if (isThere) return;
    done.loads++;
    await phone.open(party.invitation);
  }

  for (let day = 0; day < days; day++) {
    const midnight = time.now - (time.now % DAY);
    const at = (offset: number, run: () => void) => time.after(midnight + offset - time.now, run);
    for (const phone of party.phones) {
      for (let load = 0; load < loadsADay; load++) {
        at((8 + random.fraction() * 16) * HOUR, () => void visit(phone));
      }
    }
    for (const hour of DEADLINES) at(hour * HOUR + 5 * SECOND, () => void visit(party.host));
    await time.pass(midnight + DAY + 5 * MINUTE - time.now);
    onDayOver?.(day + 1);
  }

  // Everyone looks in once more, to see how it stands.
  const phases = new Set<number | undefined>();
  const entries = new Meter();
  for (const phone of party.phones) {
    await party.open(phone);
    await time.pass(STAY);
    phases.add(phone.play?.now.index);
    if (phone === guest)
      for (const { id, bytes } of guest.room.entries())
        entries.add(guest.room.ledger.get(id)?.kind ?? 'unreadable', bytes.length);
    await party.close(phone);
  }
  const [phase = 0] = phases;
  if (world.errors.length > 0) throw new Error('A page reported an error', { cause: world.errors[0] });
  if (phases.size > 1 || phase < days * DEADLINES.length)
    throw new Error(`After ${days} days the phones are in phases ${[...phases].join(', ')}`);
  return { party, guest, done, entries, held: await time.finish(guest.storage.contents()) };
}

export async function measureDays({ scale, seed }: SceneOptions): Promise<Finding[]> {
  const days = Math.max(1, Math.round(10 * scale));
  const onDayOver = (day: number) => console.error(`  Day ${day} of ${days}`);
  const played = await playDays({ seed, players: 16, days, loadsADay: 20, linesADay: 600, onDayOver });
  const { party, done, entries, held } = played;
  const guests = Meter.mean(party.guests.map(({ meter }) => meter));
  console.error(`  ${JSON.stringify(done)}`);
  explain('The mean guest’s traffic', guests);
  explain('The host’s traffic', party.host.meter);
  explain('A guest’s entries', entries);
  explain('A guest’s storage', held);

  const downloads = party.guests.map(({ meter }) => meter.total('down relay').bytes);
  const most = Math.max(...downloads);
  const stored = held.total().bytes;
  const isWhole = days === 10;
  return [
    {
      what: `A guest’s download from all relays in ${days} days and ${count(done.lines)} lines: the mean; the most`,
      ours: `${MB(guests.total('down relay').bytes)}; ${MB(most)}`,
      ...(isWhole && { target: atMost(most, 40e6, '40 MB') }),
      samples: { downloads, ...done, ...bytesOf(guests) },
    },
    { what: 'The host’s', ours: MB(party.host.meter.total('down relay').bytes), samples: bytesOf(party.host.meter) },
    {
      what: 'What a guest’s phone then holds',
      ours: MB(stored),
      ...(isWhole && { target: atMost(stored, 10e6, '10 MB') }),
      samples: { ...bytesOf(held), ...bytesOf(entries, 'entries: ') },
    },
  ];
}
