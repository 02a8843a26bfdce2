/** Finds the link to a voice call in what a person typed or pasted. */
import { RoomError } from '../device/device';
import { LIMITS } from '../wire/limits';
import { ADDRESS, webAddress } from '../wire/web-address';

/** Several times a calendar invitation with every dial-in number. */
const MAX_PASTED = 20_000;
/** Unlike a link in chat, where `_` may be markup, a call's code may end in one. */
const WHOLE_ADDRESS = new RegExp(`${ADDRESS.source}_*`, ADDRESS.flags);
/** A word that is an address but for its scheme, such as `meet.google.com/abc-defg-hij`. */
const BARE_ADDRESS = /^(?:(?:[\p{L}\d-]+\.)+\p{L}{2,}|\d+(?:\.\d+){3})(?::\d+)?(?:[/?#]|$)/u;
const SCHEME = /^[a-z][a-z\d+.-]*:\S/i;
/** An invitation also links to help pages and downloads. The call's own address has one of these shapes. */
const JOINING = /\/\/(?:meet|call|telemost|facetime)\.|\/(?:j|my|meet|meetup-join|call|join|invite)\//i;
/** One of this app's own links, even if it is escaped inside another address. */
const ROOM_LINK = /(?:#|%23)(?:\/|%2f)(?:room|seat|table|local)(?:\/|%2f)[a-z2-7]{16}/i;

function addressesIn(text: string): string[] {
  const whole = text.match(WHOLE_ADDRESS);
  if (whole) return whole;
  const words = text.split(/\s+/).map((word) => word.replace(/^[<("«]/, ''));
  // Within a sentence, a word with a dot and no path is more likely a missed space than a call.
  const bare = words.filter((word) => BARE_ADDRESS.test(word) && (words.length === 1 || word.includes('/')));
  return bare.flatMap((word) => `https://${word}`.match(WHOLE_ADDRESS)?.[0] ?? []);
}

/** The address to pin. Throws a `RoomError` that says why there is none. */
export function callLinkIn(typed: string): string {
  if (typed.length > MAX_PASTED) throw new RoomError('long-link');
  // Messengers put invisible marks round and inside the links that they show.
  const text = typed.replace(/\p{Cf}/gu, '').trim();
  const addresses = addressesIn(text);
  if (addresses.length === 0) throw new RoomError(SCHEME.test(text) ? 'not-web-link' : 'no-link');
  const others = addresses.filter((address) => !ROOM_LINK.test(address));
  const address = others.find((one) => JOINING.test(one)) ?? others[0];
  if (!address) throw new RoomError('room-link');
  const href = webAddress(address)?.href;
  if (!href) throw new RoomError(/^https?:\/\/[^/?#]*@/i.test(address) ? 'link-with-login' : 'broken-link');
  if (href.length > LIMITS.callLength) throw new RoomError('long-link');
  return href;
}
