import type { Plugin } from 'vite';

/** Messengers want a picture's whole address, which only `SITE_URL` can give: the site itself works from any. */
export function linkPreview(site = process.env.SITE_URL): Plugin {
  if (site && !(URL.canParse(site) && /^https?:/.test(site))) {
    throw new Error(`SITE_URL must be the site's address, such as https://example.org/nightwood/, and is "${site}"`);
  }
  const content = site ? new URL('preview.jpg', site.replace(/\/?$/, '/')).href : 'preview.jpg';
  return {
    name: 'link-preview',
    transformIndexHtml: () => [{ tag: 'meta', attrs: { property: 'og:image', content }, injectTo: 'head' }],
  };
}
