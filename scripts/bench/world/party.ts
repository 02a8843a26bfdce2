import type { Choice, Move } from '../../../src/engine/core';
import type { View as ForestView } from '../../../src/engine/forest/types';
import type { Terms } from '../../../src/room/wire/entry';
import type { Invitation } from '../../../src/room/link';
import type { VoiceView } from '../../../src/room/view/types';
import type { Phone, PhoneOptions } from './phone';
import { HOUR, MINUTE, SECOND } from './time';
import type { World } from './world';

/** Everyone knows the predators, votes for the first of them and acts on someone else. So all games are of one length. */
function movesFor({ menu }: VoiceView, predators: Choice[]): Move[] {
  const vote = menu.ballot.find((choice) => predators.includes(choice));
  const offer = menu.actions.find(({ unavailable }) => !unavailable);
  const on = offer?.on?.find((seat) => !predators.includes(seat));
  return [...(vote === undefined ? [] : [{ vote }]), ...(offer && on !== undefined ? [{ do: offer.do, on }] : [])];
}

const isPredator = ({ play }: Phone) => (play?.now.view as ForestView | null)?.team === 'predators';

/** The people of one room, who do on their phones only what a screen offers. */
export class Party {
  readonly guests: Phone[] = [];

  private constructor(
    readonly world: World,
    readonly host: Phone,
    readonly invitation: Invitation,
  ) {}

  /** A host makes a room, and gives a name. */
  static async found(world: World, game: string, terms: Partial<Terms> = {}, options?: PhoneOptions): Promise<Party> {
    const host = world.addPhone(options);
    const party = new Party(world, host, host.app.foundRoom(game));
    await party.open(host);
    await world.time.finish(host.room.host.configure((usual) => ({ ...usual, ...terms })));
    await world.time.finish(host.room.player.join(host.name, true));
    return party;
  }

  get phones(): Phone[] {
    return [this.host, ...this.guests];
  }

  /** Whether every phone's screen lists everyone. */
  get isGathered(): boolean {
    return this.phones.every(({ room }) => room.view.members.length === this.phones.length);
  }

  get isConnected(): boolean {
    return this.phones.every(({ room }) => room.connection.peers === this.phones.length - 1);
  }

  open(phone: Phone): Promise<void> {
    return this.world.time.finish(phone.open(this.invitation));
  }

  async close(...phones: Phone[]): Promise<void> {
    await this.world.time.finish(Promise.all(phones.map((phone) => phone.close())));
  }

  /** A new guest opens the link, and gives a name as soon as the room is on the screen. */
  async invite(options?: PhoneOptions): Promise<Phone> {
    const guest = this.world.addPhone(options);
    this.guests.push(guest);
    await this.open(guest);
    const { room, name } = guest;
    const look = () => {
      if (!guest.isOpen || guest.room !== room) return;
      if (room.view.stage.kind === 'searching') this.world.time.after(200, look);
      else void room.player.join(name, true);
    };
    look();
    return guest;
  }

  /** Guests open the link a second apart, until there are so many players. */
  async arrive(players: number, options?: PhoneOptions): Promise<void> {
    while (this.phones.length < players) {
      await this.world.time.pass(SECOND);
      await this.invite(options);
    }
  }

  async gather(players: number, options?: PhoneOptions): Promise<void> {
    await this.arrive(players, options);
    await this.waitFor('everyone to be in the lobby', () => this.isGathered);
  }

  /** Deals the first game, or the next. */
  async deal(): Promise<void> {
    const { room, play: last } = this.host;
    await this.world.time.finish(last ? room.host.again(room.view.round, true) : room.host.start());
    await this.waitFor('the deal', () => this.phones.every(({ play }) => play && play.id !== last?.id));
  }

  /** Everyone moves and says Ready in each phase of a Forest game, until every screen shows an ending. */
  async playOut(onPhase?: (phone: Phone) => void): Promise<void> {
    const predators = this.phones.filter(isPredator).flatMap(({ play }) => play?.seat ?? []);
    const played = new Map<Phone, number>();
    const isOver = () => {
      for (const phone of this.phones) {
        const now = phone.play?.now;
        if (!now || now.turn.winner || played.get(phone) === now.index) continue;
        played.set(phone, now.index);
        onPhase?.(phone);
        for (const voice of now.voices) {
          for (const move of movesFor(voice, predators)) void phone.room.player.declare(now.index, voice.seat, move);
          if (now.turn.awaited.includes(voice.seat)) void phone.room.player.getReady(now.index, voice.seat);
        }
      }
      return this.phones.every(({ play }) => play?.now.turn.winner);
    };
    await this.waitFor('the end of the game', isOver, HOUR, SECOND);
  }

  /** Gives the time that it took. If that is over `limit`, it throws, and says what each screen shows. */
  async waitFor(what: string, isDone: () => boolean, limit = 10 * MINUTE, step?: number): Promise<number> {
    const took = await this.world.time.until(isDone, limit, step);
    if (this.world.errors.length > 0) throw new Error('A page reported an error', { cause: this.world.errors[0] });
    if (took !== null) return took;
    const screens = this.phones.filter(({ isOpen }) => isOpen).map(screenOf);
    throw new Error([`Waited ${limit / SECOND} s for ${what}.`, ...screens].join('\n'));
  }
}

function screenOf({ name, room: { view, connection }, play }: Phone): string {
  const stage = play ? `phase ${play.now.index}` : view.stage.kind;
  const relays = connection.relays.map(({ state, box }) => `${state}/${box}`).join(' ');
  const host = view.hostOnline ? 'online' : 'away';
  return `${name}: ${view.standing}, ${stage}, ${view.members.length} members, ${connection.peers} peers, host ${host}, relays ${relays}`;
}
