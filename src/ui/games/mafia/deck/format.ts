/** What a deck's file and its link have in common: a version, and the ways in which they can be wrong. */
import type { Deck } from '../../../../engine/mafia/deck';
import type { FaultCause } from '../../../../engine/mafia/faults';
import type { Place, SyntaxFault } from '../../../setup-files/json';
import type { Path, ValueCause } from '../../../setup-files/values';

export const FORMAT = 'nightwood-deck';
export const GAME = 'mafia';
/** It is raised when a field or a choice is added or changes its meaning, so that an older app asks for an update. */
export const VERSION = 1;
/** The JSON Schema's place in the site. */
export const SCHEMA_PATH = `schemas/mafia-deck-${VERSION}.json`;

export type PlainCause =
  | 'empty'
  | 'unreadable'
  | 'not-a-deck'
  | 'other-game'
  | 'cut-link'
  | 'damaged-link'
  | 'no-version'
  | 'not-roles'
  | 'ambiguous';

export type Cause =
  | ValueCause
  | { is: PlainCause }
  | { is: 'syntax'; fault: SyntaxFault }
  | { is: 'too-large'; max: number }
  | { is: 'newer'; version: number }
  | { is: 'bad-id' | 'reserved-id'; near: string }
  | { is: 'unknown-card'; known: readonly string[]; near?: string | undefined }
  | { is: 'not-dealt'; id: string }
  | { is: 'fault'; fault: FaultCause };

/** Why a deck was refused, and where. Only a file has lines and offsets. */
export interface Refusal {
  cause: Cause;
  /** The field, such as `['cards', 0, 'abilities', 1, 'uses']`. */
  path?: Path;
  /** The names of the card and the ability that the path leads through, where they have one. */
  card?: string | undefined;
  ability?: string | undefined;
  at?: Place;
  offset?: number;
}

export type Reading = { deck: Deck } | { refusal: Refusal };

export const refuse = (cause: Cause): { refusal: Refusal } => ({ refusal: { cause } });
