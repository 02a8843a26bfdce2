// `npm run schema`: writes the published schema anew. A test fails while it differs from the engine's.
import { writeFileSync } from 'node:fs';
import { SCHEMA_PATH } from '../src/ui/games/mafia/deck/format';
import { deckSchemaText } from './deck-schema';

writeFileSync(new URL(`../public/${SCHEMA_PATH}`, import.meta.url), deckSchemaText());
