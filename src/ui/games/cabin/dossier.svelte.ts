import * as v from 'valibot';
import type { Seat } from '../../../engine/core';
import { recall, remember } from '../../app/preferences';

const NotesSchema = v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.string()));

/** A player's own notes on each character of one game. They never leave this device. */
export class Dossier {
  /** False while the last change could not be stored. */
  isSaved = $state(true);
  private notes: Record<string, string>;
  private readonly key: string;

  constructor(game: string) {
    this.key = `cabin-dossier:1:${game}`;
    const stored = v.safeParse(NotesSchema, recall(this.key));
    this.notes = $state(stored.success ? stored.output : {});
  }

  read(seat: Seat): string {
    return this.notes[seat] ?? '';
  }

  write(seat: Seat, text: string): void {
    this.notes[seat] = text;
    this.isSaved = remember(this.key, JSON.stringify(this.notes));
  }
}
