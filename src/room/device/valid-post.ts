import { cleanPost } from '../wire/text';
import { RoomError } from './device';

/** A text as it will be sent, which is empty if nothing in it can be seen. Throws if it is longer than `max`. */
export function validPost(text: string, max: number): string {
  const post = cleanPost(text);
  if (post.length > max) throw new RoomError('long-text');
  return post;
}
