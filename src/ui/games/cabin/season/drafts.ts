/** Seasons that wait in one room for their turn. Like any draft, they outlive a reload. */
import * as v from 'valibot';
import { fromJson, utf8 } from '../../../../crypto/bytes';
import { SetupSchema, type Setup } from '../../../../engine/cabin';
import { draftOf } from '../../../app/draft';

function seasonDraft(room: string, field: string) {
  const draft = draftOf(room, field);
  return {
    get setup(): Setup | undefined {
      const value = fromJson(utf8(draft.text));
      return v.is(SetupSchema, value) ? value : undefined;
    },
    keep: (setup: Setup) => void (draft.text = JSON.stringify(setup)),
    clear: draft.clear,
  };
}

/** The season that a room was started with from a link, until its lobby has taken it. */
export const openingSeason = (room: string) => seasonDraft(room, 'opening-season');

/** The organiser's own season, set aside by a tap on a standard one. */
export const ownSeason = (room: string) => seasonDraft(room, 'own-season');
