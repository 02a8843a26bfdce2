/** Divides a season's BBCode into parts that each fit one post on a forum. */
import { lengthOnForum, sectionHeading, type BbSection } from './bbcode';

/** What XenForo, SMF and phpBB usually allow in a post. */
export const POST_LIMITS = [10_000, 20_000, 60_000] as const;

export interface ForumPart {
  /** The titles of the sections that it holds. */
  titles: string[];
  text: string;
}

/**
 * A part holds whole sections where it can. A section that is longer than any part begins a new one, and runs on under
 * its `continued` title.
 */
export function forumParts(sections: BbSection[], limit: number, continued: (title: string) => string): ForumPart[] {
  const parts: ForumPart[] = [];
  let room = 0;

  /** Adds to the last part, if it has room. */
  function append(text: string, title?: string): boolean {
    const [last, length] = [parts.at(-1), lengthOnForum(text)];
    if (!last || length > room) return false;
    last.text += text;
    if (title) last.titles.push(title);
    room -= length;
    return true;
  }

  function begin(title: string, text: string) {
    parts.push({ titles: [title], text });
    room = limit - lengthOnForum(text);
  }

  for (const { title, heading, pieces } of sections) {
    if (append(`\n\n${[heading, ...pieces].join('\n')}`, title)) continue;
    begin(title, heading);
    for (const piece of pieces) {
      if (!append(`\n${piece}`)) begin(continued(title), `${sectionHeading(continued(title))}\n${piece}`);
    }
  }
  return parts;
}

export const inOnePart = (sections: BbSection[]) =>
  `${sections.map(({ heading, pieces }) => [heading, ...pieces].join('\n')).join('\n\n')}\n`;
