/** Makes the document of a finished game, in the current language. */
import type { Report } from '../../../room/audit/types';
import type { PlayView } from '../../../room/view/types';
import { audit } from '../../locales/audit';
import { isolated } from '../../locales/format';
import { language } from '../../locales/language';
import { exported as t, story as storyWords } from '../../locales/story';
import type { LoadedGame } from '../game/catalog';
import type { Chapter, Figure, Story } from '../game/story';
import type { Block, CastMember, Pause, SeasonDocument, Section } from './document';
import { openTalk, type TalkOptions } from './open-talk';
import { oneLine, plainRuns, sentenceRuns } from './runs';

export interface FinishedGame {
  id: string;
  /** Null if the audit crashed. */
  report: Pick<Report, 'status' | 'replay'> | null;
  /** Null for a game file or an abandoned game, which have no talk. */
  play: PlayView | null;
}

export interface Options extends TalkOptions {
  pause: Pause;
}

const textList = (texts: string[]): Block => ({
  kind: 'list',
  items: texts.map((text) => ({ runs: [{ text: oneLine(text) }] })),
});

function castOf(story: Story | null, play: PlayView | null, { portraitOf }: Options): CastMember[] {
  const figures: (Pick<Figure, 'name'> & Partial<Figure>)[] =
    story?.cast ?? play?.names.map((name) => ({ name })) ?? [];
  return figures.map(({ name, ink = 'text', picture, role, side }, seat) => {
    const character = play?.characters[seat];
    const successors = play?.handovers.filter((one) => one.seat === seat && one.to) ?? [];
    const details = [role, side, ...successors.map(({ to }) => t.takenOver(isolated(to)))];
    return {
      name: oneLine(name),
      ink,
      portrait: portraitOf(character?.portrait ?? null),
      rolePicture: picture,
      details: details.flatMap((text) => (text ? [sentenceRuns(text)] : [])),
      about: plainRuns(character?.about ?? ''),
    };
  });
}

const storyOf = ({ passages }: Chapter, cast: Figure[]): Block[] =>
  passages
    .filter(({ lines }) => lines.length > 0)
    .flatMap(({ heading, lines }): Block[] => [
      { kind: 'heading', text: heading },
      {
        kind: 'list',
        items: lines.map(({ text, picture, turn }) => ({ runs: sentenceRuns(text, cast), picture, turn })),
      },
    ]);

function endingOf(story: Story | null): Block[] {
  if (!story) return [{ kind: 'paragraph', text: t.noStory }];
  const { title, cause } = story.ending ?? { title: storyWords.cutShort, cause: storyWords.cutShortHint };
  return [{ kind: 'paragraph', text: oneLine(`${title}. ${cause}`) }];
}

function datesOf(play: PlayView | null, locale: string): string | null {
  const [first, last] = [play?.phases[0]?.opened, play?.now.opened].map((time) => new Date(time ?? NaN).getTime());
  if (!first || !last) return null;
  return new Intl.DateTimeFormat(locale, { dateStyle: 'long' }).formatRange(first, Math.max(first, last));
}

/** `name` is the season's own, if it was given one. */
export async function compose(
  game: LoadedGame,
  { report, play }: FinishedGame,
  options: Options,
): Promise<SeasonDocument & { name: string | null }> {
  const { screens, manifest } = game;
  const { locale, pause } = options;
  const [{ tell }, { briefOf }] = await Promise.all([screens.story.load(), screens.brief.load()]);
  const replay = report?.replay ?? null;
  const story = replay && tell(replay);
  const cast = castOf(story, play, options);
  const brief = briefOf(replay?.setup ?? play?.evidence().table.setup, cast.length);
  const name = oneLine(brief.name ?? '') || null;
  const talk = play && (await openTalk(game, play, replay, options, pause));

  const phases = Array.from(
    { length: Math.max(story?.chapters.length ?? 0, (play?.phases.length ?? 0) - 1) },
    (_, i) => {
      const [chapter, phase] = [story?.chapters[i], play?.phases[i]];
      return {
        title: chapter?.title ?? (phase ? screens.titleOf(phase) : ''),
        scene: chapter?.scene ?? (phase && screens.sceneOf(phase)),
        blocks: [...(talk?.phases[i] ?? []), ...(story && chapter ? storyOf(chapter, story.cast) : [])],
      };
    },
  );
  const sections: Section[] = [
    { title: t.rules, blocks: [textList(brief.rules)] },
    { title: t.cast, blocks: [{ kind: 'cast', members: cast }] },
    { title: t.before, blocks: talk?.before ?? [] },
    ...phases,
    { title: t.ending, scene: story?.scene, blocks: [...endingOf(story), ...(talk?.phases.at(-1) ?? [])] },
    { title: play?.isChatMixed ? t.outside : t.after, blocks: talk?.after ?? [] },
  ];

  const master = play?.master && t.masterIs(isolated(play.master.name));
  const subtitle = [name ? manifest.words.title : 'Nightwood', datesOf(play, locale), master];
  const footer = [
    t.madeWith,
    t.verdict(audit.titles[report?.status ?? 'unrevealed']),
    talk ? talk.zone && t.zone(talk.zone) : t.noTalk,
  ];
  return {
    name,
    language: language.current,
    title: name ?? manifest.words.title,
    subtitle: subtitle.flatMap((text) => (text ? [sentenceRuns(text)] : [])),
    scene: manifest.scene,
    sections: sections.filter(({ blocks }) => blocks.length > 0),
    footer: footer.filter(Boolean).join(' '),
  };
}
