import * as v from 'valibot';
import { randomBytes, toBase64Url, utf8 } from '../../../../crypto/bytes';
import { derive } from '../../../../crypto/derive';
import { seededDice } from '../../../../crypto/dice';
import { SeatSchema, type Action, type Seat } from '../../../../engine/core';
import type { Mafia } from '../../../../engine/mafia/types';
import type { PlayView } from '../../../../room/view/types';
import { draftOf } from '../../../app/draft';
import { recall, remember } from '../../../app/preferences';
import type { RoomHandle } from '../../../room/open-room.svelte';
import { actionOf, nightOf, NO_TAPS, SUITS, tapsFor, withSeat, withSuit } from './form';
import type { Night, Suit, Taps } from './form';

/** This browser's own, so that the suits mean the same after a reload and nobody else can work them out. */
const SUIT_SECRET = recall('suits') ?? toBase64Url(randomBytes(16));
remember('suits', SUIT_SECRET);

const SavedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ phase: v.string(), taps: v.object({ suit: v.nullable(v.picklist(SUITS)), seats: v.array(SeatSchema) }) }),
);

const isSame = (one: Action, other: Action) => one.do === other.do && one.on === other.on && one.to === other.to;

/** One player's taps in one night. They outlive a reload, and each is declared, so that all cards send alike. */
export class NightChoice {
  taps: Taps;
  /** The last taps whose declaration went through. */
  private declared: Taps;
  private readonly draft;
  private readonly phase: string;
  private readonly index: number;

  static open(room: RoomHandle, play: PlayView<Mafia>): NightChoice | null {
    const dice = seededDice(derive(utf8(SUIT_SECRET), 'suits', play.id, play.now.index, play.seat ?? -1));
    const night = nightOf(play.setup, play.now, dice);
    return night && new NightChoice(room, play, night);
  }

  private constructor(
    private readonly room: RoomHandle,
    { id, now }: PlayView<Mafia>,
    readonly night: Night,
  ) {
    this.index = now.index;
    this.phase = `${id}/${now.index}`;
    this.draft = draftOf(room.id, `night/${night.seat}`);
    const action = now.voices[0]?.action.chosen ?? { do: null };
    const saved = v.safeParse(SavedSchema, this.draft.text);
    const taps = saved.success && saved.output.phase === this.phase ? saved.output.taps : NO_TAPS;
    this.declared = $state.raw(isSame(actionOf(night, taps), action) ? taps : tapsFor(night, action));
    this.taps = $state.raw(this.declared);
  }

  /** Until this is over, the view's progress is that of an earlier tap. */
  get isDeclaring(): boolean {
    return this.taps !== this.declared;
  }

  mayPick(seat: Seat): boolean {
    return withSeat(this.night, this.taps, seat) !== null;
  }

  pick(seat: Seat): void {
    void this.declare(withSeat(this.night, this.taps, seat) ?? this.taps);
  }

  pickSuit(suit: Suit): void {
    void this.declare(withSuit(this.night, this.taps, suit));
  }

  takeBack(): void {
    void this.declare(NO_TAPS);
  }

  private async declare(taps: Taps): Promise<void> {
    if (taps.suit === this.taps.suit && taps.seats.join() === this.taps.seats.join()) return;
    this.show(taps);
    if (await this.room.player.declare(this.index, this.night.seat, actionOf(this.night, taps))) this.declared = taps;
    else if (this.taps === taps) this.show(this.declared);
  }

  private show(taps: Taps): void {
    this.taps = taps;
    this.draft.text = JSON.stringify({ phase: this.phase, taps });
  }
}
