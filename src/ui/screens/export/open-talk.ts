/** A game's open talk as posts. This is the only file of the export that reads talk, and it reads no private channel. */
import type { Replay } from '../../../room/audit/types';
import type { Line, PlayView } from '../../../room/view/types';
import { MASTER } from '../../../room/wire/post';
import { letters } from '../../../room/wire/text';
import { isolated } from '../../locales/format';
import { exported as t } from '../../locales/story';
import type { LoadedGame } from '../game/catalog';
import { formatLine } from '../talk/claims';
import type { Pause, Post, Run } from './document';
import { markupRuns, oneLine, sentenceRuns } from './runs';

const QUOTE_LETTERS = 140;
const HOUR_MS = 3_600_000;

export interface TalkOptions {
  /** For dates and times. */
  locale: string;
  /** The address of a portrait, if this release has it. */
  portraitOf(portrait: string | null): string | undefined;
}

function beginningOf(paragraphs: Run[][]): string {
  const text = oneLine(paragraphs.map((runs) => runs.map((run) => run.text).join('')).join(' '));
  if (text.length <= QUOTE_LETTERS) return text;
  // Letters with many accents are long, so the units are bounded too.
  const some = letters(text.slice(0, 2 * QUOTE_LETTERS)).slice(0, QUOTE_LETTERS);
  const kept = oneLine(some.join(''));
  return kept === text ? text : `${kept}…`;
}

export async function openTalk(
  game: LoadedGame,
  play: PlayView,
  replay: Replay | null,
  { locale, portraitOf }: TalkOptions,
  pause: Pause,
) {
  const clock = new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' });
  const byId = new Map<string, Post>();
  const replies = new Map<Post, string>();
  const atTable = [...play.names, ...(play.master ? [play.master.name] : [])];
  let hasTimes = false;

  function timeOf({ time }: Line): string | null {
    if (!time || Number.isNaN(new Date(time.at + HOUR_MS).getTime())) return null;
    hasTimes = true;
    return time.grain === 'hour' ? clock.formatRange(time.at, time.at + HOUR_MS) : clock.format(time.at);
  }

  /** `names` are those that the line can mention. */
  function postOf(line: Line, names: string[], author: string, seat: number, speaker?: string): Post {
    const details = [speaker && t.spokenBy(isolated(speaker)), timeOf(line)];
    return {
      kind: 'post',
      author: oneLine(author) || '?',
      portrait: portraitOf(play.characters[seat]?.portrait ?? null),
      details: details.flatMap((text) => (text ? [sentenceRuns(text)] : [])),
      // The names in a claim are not markup.
      paragraphs: line.claim ? [sentenceRuns(formatLine(game, play, line).text)] : markupRuns(line.text, names),
    };
  }

  function outsidePlay(line: Line): Post {
    const author = play.roomNames[line.by] ?? '';
    return postOf(line, play.roomNames, author, play.names.indexOf(author));
  }

  function inPhase(line: Line, index: number): Post {
    if (line.by === MASTER)
      return { ...postOf(line, atTable, play.master?.name ?? t.master, MASTER), label: t.announcement };
    const step = replay?.steps[index];
    const speaker = (step && replay.game.speaker(step.before, line.by)) ?? line.by;
    return postOf(
      line,
      atTable,
      play.names[line.by] ?? '',
      line.by,
      speaker === line.by ? undefined : play.names[speaker],
    );
  }

  async function postsOf(lines: Line[], read: (line: Line) => Post): Promise<Post[]> {
    const posts: Post[] = [];
    for (const line of lines) {
      const post = read(line);
      if (post.paragraphs.length === 0) continue;
      posts.push(post);
      byId.set(line.id, post);
      if (line.again && !byId.has(line.again)) byId.set(line.again, post);
      if (line.reply) replies.set(post, line.reply);
      await pause();
    }
    return posts;
  }

  const before = await postsOf(play.lobbyChat, outsidePlay);
  const phases: Post[][] = [];
  for (const { chat, index } of play.phases) phases.push(await postsOf(chat, (line) => inPhase(line, index)));
  const after = await postsOf(play.afterChat, outsidePlay);

  // Only open posts can be found by their id, so a reply to anything else quotes nothing.
  for (const [post, id] of replies) {
    const answered = byId.get(id);
    if (answered) post.quote = { author: answered.author, text: beginningOf(answered.paragraphs) };
    await pause();
  }
  return { before, phases, after, zone: hasTimes ? clock.resolvedOptions().timeZone : null };
}
