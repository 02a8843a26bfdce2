import type { Plugin } from 'vite';

const COMPONENTS = /virtua\/lib\/svelte\/(Virtualizer|ListItem)\.svelte$/;

/**
 * virtua can make a list and its rows of any element, with any attributes. Svelte's code for that is 2 kB gzipped, and
 * shares its modules with the home screen's, which would have to fetch it. The app's rows are plain divs, so say so.
 */
export const plainList = (): Plugin => ({
  name: 'plain-list',
  apply: 'build',
  enforce: 'pre',
  transform: {
    order: 'pre',
    filter: { id: COMPONENTS },
    handler(source, id) {
      const code = source
        .replace('<svelte:element this={as}', '<div')
        .replace('</svelte:element>', '</div>')
        .replace(' {...itemRest}', '');
      if (code === source || /<svelte:element|\{\.\.\./.test(code)) this.error(`${id} has changed. See plain-list.ts.`);
      return { code, map: null };
    },
  },
});
