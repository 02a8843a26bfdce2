/** Work that waits in one room. Like any draft, it outlives a closed sheet and a reload. */
import * as v from 'valibot';
import { CARD_LIMITS, OwnCardSchema } from '../../../../engine/mafia/card';
import { DeckSchema } from '../../../../engine/mafia/deck';
import { draftOf } from '../../../app/draft';

export function readAs<S extends v.GenericSchema>(schema: S, json: string): v.InferOutput<S> | undefined {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), json);
  return success ? output : undefined;
}

function listDraft<S extends v.GenericSchema>(room: string, field: string, schema: S) {
  const draft = draftOf(room, field);
  return {
    get items(): v.InferOutput<S>[] {
      return readAs(v.array(schema), draft.text) ?? [];
    },
    set items(items) {
      if (items.length > 0) draft.text = JSON.stringify(items);
      else draft.clear();
    },
  };
}

const TypedName = v.pipe(v.string(), v.maxLength(CARD_LIMITS.nameLength));

const SourceSchema = v.variant('kind', [
  v.object({ kind: v.literal('new') }),
  v.object({ kind: v.literal('copy'), card: v.partial(OwnCardSchema, ['name']) }),
  v.object({ kind: v.literal('change'), card: OwnCardSchema }),
]);
/** What work on a card began from. Beginning from there again goes on with it. */
export type Source = v.InferOutput<typeof SourceSchema>;

/** Cards that were begun and not saved. They may have no name yet. */
export const unfinishedCards = (room: string) =>
  listDraft(
    room,
    'cards',
    v.object({ source: SourceSchema, card: v.object({ ...OwnCardSchema.entries, name: TypedName }) }),
  );

/** The organiser's own decks that another took the place of, the latest first. */
export const decksSetAside = (room: string) => listDraft(room, 'decks', DeckSchema);
