<!--
  Saves the story as a picture and the game as a file, and opens the export. Without a story there is still the file,
  as evidence.
-->
<script lang="ts" module>
  import { lazy } from '../../app/lazy.svelte';

  const exportSheet = lazy(() => import('../export/ExportSheet.svelte'));
</script>

<script lang="ts">
  import FileDown from 'lucide-static/icons/file-down.svg?icon';
  import Picture from 'lucide-static/icons/image.svg?icon';
  import ScrollText from 'lucide-static/icons/scroll-text.svg?icon';
  import type { Evidence } from '../../../room/device/evidence';
  import { GAME_FILE_EXTENSION, writeGameFile } from '../../../room/codes/game-file';
  import Lazy from '../../kit/Lazy.svelte';
  import { saveFile } from '../../kit/save-file';
  import { exporting, story as t } from '../../locales/story';
  import type { FinishedGame } from '../export/compose';

  interface Props {
    evidence: () => Evidence;
    /** The files' name, without an extension. */
    name: string;
    finished: FinishedGame;
    /** Draws the story's picture, in the theme colours of the element that it is given. */
    draw?: (themed: Element) => Promise<Blob>;
  }
  const { evidence, name, finished, draw }: Props = $props();

  let ways: HTMLElement;
  let isBusy = false;
  let isExporting = $state(false);
  let problem = $state<keyof typeof t.notSaved | null>(null);

  async function attempt(what: 'picture' | 'file', save: () => Promise<unknown>) {
    if (isBusy) return;
    [isBusy, problem] = [true, null];
    try {
      await save();
    } catch (error) {
      problem = error instanceof RangeError && what === 'file' ? 'too-large' : what;
    }
    isBusy = false;
  }

  const savePicture = () =>
    attempt('picture', async () => draw && saveFile(`${name}.png`, await draw(ways), 'image/png'));
  const saveGame = () =>
    attempt('file', async () => {
      const file = new Blob([writeGameFile(evidence()).slice()]);
      await saveFile(name + GAME_FILE_EXTENSION, file, 'application/octet-stream');
    });
</script>

<div class="ways" bind:this={ways}>
  {#if draw}<button class="button" onclick={savePicture}><Picture size={18} />{t.savePicture}</button>{/if}
  <button class="button" onclick={saveGame}><FileDown size={18} />{t.saveFile}</button>
  {#if finished.play || finished.report?.replay}
    <button class="button" onclick={() => (isExporting = true)}><ScrollText size={18} />{exporting.open}</button>
  {/if}
</div>
{#if isExporting}<Lazy module={exportSheet} props={{ finished, name, onclose: () => (isExporting = false) }} />{/if}
{#if problem}<p class="bad small" role="alert">{t.notSaved[problem]}</p>{/if}
