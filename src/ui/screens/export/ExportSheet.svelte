<!-- Exports a finished game as a web page, as Markdown, or as BBCode for a forum. -->
<script lang="ts">
  import FileDown from 'lucide-static/icons/file-down.svg?icon';
  import { untrack } from 'svelte';
  import { createYielder } from '../../app/time';
  import Choices from '../../kit/Choices.svelte';
  import { saveFile } from '../../kit/save-file';
  import Sheet from '../../kit/Sheet.svelte';
  import { locale } from '../../locales/format';
  import { exported, exporting as t } from '../../locales/story';
  import { useGame } from '../game/catalog';
  import { writeBbcode, type BbSection } from './bbcode';
  import { compose, type FinishedGame } from './compose';
  import { fileNameOf } from './file-name';
  import { inOnePart } from './forum-parts';
  import ForumParts from './ForumParts.svelte';
  import { writeHtml } from './html';
  import { cssOf, embedPictures } from './look';
  import { writeMarkdown } from './markdown';
  import { portraitUrl } from '../members/portraits';

  interface Props {
    finished: FinishedGame;
    /** The file's name, without an extension, if the season has none of its own. */
    name: string;
    onclose: () => void;
  }
  const { finished, name, onclose }: Props = $props();
  const game = useGame();

  const FORMATS = ['html', 'markdown', 'bbcode'] as const;
  const FILES = {
    html: { extension: '.html', type: 'text/html' },
    markdown: { extension: '.md', type: 'text/markdown' },
    bbcode: { extension: '.txt', type: 'text/plain' },
  };

  let themed: HTMLElement;
  let format = $state<(typeof FORMATS)[number]>('html');
  let isBusy = $state(false);
  let problem = $state<'failed' | 'lacksPictures' | null>(null);
  let forum = $state.raw<BbSection[] | null>(null);

  /** The game as it was when the sheet opened, so that a late post can't shift the parts while they are copied. */
  const source = untrack(() => finished);
  const pause = createYielder();
  let composing: ReturnType<typeof compose> | undefined;
  const composed = () => (composing ??= compose(game, source, { locale: locale(), portraitOf: portraitUrl, pause }));

  async function attempt(work: () => Promise<unknown>) {
    [isBusy, problem] = [true, null];
    try {
      await work();
    } catch (error) {
      [problem, composing] = ['failed', undefined];
      reportError(error);
    }
    isBusy = false;
  }

  const bbcode = async () => (forum ??= await writeBbcode(await composed(), pause));

  async function page() {
    const css = cssOf(getComputedStyle(themed));
    const { pictures, isComplete } = await embedPictures(await composed());
    if (!isComplete) problem = 'lacksPictures';
    return writeHtml(await composed(), { css, pictures, contents: exported.contents }, pause);
  }

  const WRITERS = {
    html: page,
    markdown: async () => writeMarkdown(await composed(), pause),
    bbcode: async () => inOnePart(await bbcode()),
  };

  function choose(chosen: typeof format) {
    [format, problem] = [chosen, null];
    if (chosen === 'bbcode' && !forum) void attempt(bbcode);
  }

  async function save() {
    const { extension, type } = FILES[format];
    const text = await WRITERS[format]();
    await saveFile(fileNameOf((await composed()).name, name) + extension, text, type);
  }
</script>

<Sheet title={t.title} {onclose}>
  <p class="dim small" bind:this={themed} data-theme={game.manifest.id}>{source.play ? t.withTalk : t.storyOnly}</p>
  <Choices
    label={t.format}
    options={FORMATS.map((value) => ({ value, label: t.formats[value] }))}
    chosen={format}
    onchoose={choose}
  />
  <p class="small hint">{t.hints[format]}</p>
  {#if format === 'bbcode' && forum}<ForumParts id={source.id} sections={forum} />{/if}
  <button
    class={['button', format === 'bbcode' ? 'quiet small' : 'primary']}
    aria-busy={isBusy}
    onclick={() => isBusy || attempt(save)}
  >
    <FileDown size={18} />{isBusy ? t.working : t.save[format]}
  </button>
  {#if problem}<p class="bad small" role="alert">{t[problem]}</p>{/if}
</Sheet>

<style>
  /* Keeps the formats from moving under the finger when a hint is a line shorter. */
  .hint {
    min-height: 2.8em;
  }
</style>
