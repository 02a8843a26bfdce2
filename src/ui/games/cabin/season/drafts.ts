import * as v from 'valibot';
import { fromJson, utf8 } from '../../../../crypto/bytes';
import { SetupSchema, type Setup } from '../../../../engine/cabin';
import { draftOf } from '../../../app/draft';

/** The organiser's own season, set aside by a tap on a standard one. Like any draft, it outlives a reload. */
export function ownSeason(room: string) {
  const draft = draftOf(room, 'own-season');
  return {
    get setup(): Setup | undefined {
      const value = fromJson(utf8(draft.text));
      return v.is(SetupSchema, value) ? value : undefined;
    },
    keep: (setup: Setup) => void (draft.text = JSON.stringify(setup)),
  };
}
