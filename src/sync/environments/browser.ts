import { openCache } from '../doc/cache';
import { loadNetwork } from '../network';
import { openWebrtc } from '../peers/webrtc';
import { timeAtSite } from '../relay/clock';
import type { Environment, Page } from './environment';

const page: Page = {
  isHidden: () => document.hidden,
  listen({ online, shown, visibilityChanged, closing }, signal) {
    const ifShown = () => document.hidden || shown();
    addEventListener('online', online, { signal });
    addEventListener('pageshow', ifShown, { signal });
    addEventListener('pagehide', closing, { signal });
    document.addEventListener('resume', ifShown, { signal });
    document.addEventListener('visibilitychange', ifShown, { signal });
    document.addEventListener('visibilitychange', visibilityChanged, { signal });
  },
};

export const browserEnvironment = (isCached: boolean): Environment => ({
  siteUrl: location.href,
  loadNetwork,
  timeAtSite,
  ...(isCached && { openCache }),
  openWebrtc,
  page,
});
