/** An address within text. It may hold paired brackets, and doesn't end with the sentence's punctuation. */
export const ADDRESS =
  /\bhttps?:\/\/(?:[^\s<>"«»()[\]]|\([^\s<>()]*\))*(?:[^\s<>"«»()[\].,:;!?*_'…“”’]|\([^\s<>()]*\))/giu;

/** Null unless it is http(s) with no user name, which is how `https://bank.example@thief.example` deceives. */
export function webAddress(address: string): URL | null {
  if (!/^https?:\/\//i.test(address)) return null;
  try {
    const url = new URL(address);
    return url.username || url.password ? null : url;
  } catch {
    return null;
  }
}
