import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { MAX_CODE_TEXT } from '../../../room/codes/armor';

/** The text of a picked file, or why it can't be had. */
export async function readFile(file: Blob): Promise<{ text: string } | 'too-large' | 'unreadable'> {
  // UTF-16 takes two bytes a letter.
  if (file.size > 2 * MAX_CODE_TEXT) return 'too-large';
  try {
    return { text: legacyHookDecode(await file.arrayBuffer()) };
  } catch {
    return 'unreadable';
  }
}
