import { readFile } from 'node:fs/promises';
import { compile } from 'svelte/compiler';
import type { Plugin } from 'vite';

const QUERY = '?icon';

/**
 * Makes a component of `lucide-static/icons/NAME.svg?icon`: one template, which Svelte only has to clone. Lucide's own
 * components build each shape at run time, which was a sixth of the work of drawing a game's screen.
 */
export const icons = (): Plugin => ({
  name: 'icons',
  enforce: 'pre',
  load: {
    filter: { id: /\.svg\?icon$/ },
    async handler(id) {
      const filename = id.slice(0, -QUERY.length);
      const shapes = (await readFile(filename, 'utf8')).match(/<(?!svg|[!/])[^>]+>/g)?.join('');
      if (!shapes) this.error(`${filename} has no shapes`);
      const source = `<script>const { size = 24 } = $props();</script>
        <svg class="icon" width={size} height={size} viewBox="0 0 24 24" aria-hidden="true">${shapes}</svg>`;
      return { code: compile(source, { name: 'Icon', runes: true, discloseVersion: false }).js.code, moduleType: 'js' };
    },
  },
});
