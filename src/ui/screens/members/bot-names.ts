import { bots as t } from '../../locales/room';

/** Names for new bots, in the host's language, that nobody in the room has yet. */
export function botNames(count: number, members: readonly { name: string }[]): string[] {
  const all = t.botNames.split(' ');
  const free = all.filter((name) => !members.some((member) => member.name === name));
  return [...free, ...all].slice(0, count);
}
