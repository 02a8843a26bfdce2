import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const cwd = fileURLToPath(new URL('../..', import.meta.url));

export const simulate = (args: string) =>
  spawnSync(`npm run -s simulate -- ${args}`, { cwd, shell: true, encoding: 'utf8' });
