#!/usr/bin/env node
// The installed command. It is bundled with all that it needs into bin/, beside the built app.
import { fileURLToPath } from 'node:url';
import { serve } from './server/serve';
import { placeToListen } from './server/listening.js';

const { host, port, explain } = await placeToListen('nightwood');
await serve(fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url)), host, port).catch(explain);
