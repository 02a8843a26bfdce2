/** Shown where the app can't run, so the build writes these into the page itself, in every language. */
export const notices = {
  noScript: 'Nightwood needs JavaScript.',
  tooOld: 'This browser is too old',
  tooOldHint:
    'Nightwood needs at least iOS or Safari 16.4, Chrome 111 or Firefox 115. Update, or open this link on another device.',
};
