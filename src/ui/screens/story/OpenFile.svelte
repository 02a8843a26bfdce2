<!-- Opens a saved game, picked or dropped. It needs no room and no network. -->
<script lang="ts">
  import FolderOpen from 'lucide-static/icons/folder-open.svg?icon';
  import type { Evidence } from '../../../room/device/evidence';
  import { MAX_GAME_FILE_BYTES, readGameFile } from '../../../room/codes/game-file';
  import { prefetchAll } from '../../app/lazy.svelte';
  import { applyTheme } from '../../app/theme';
  import Pending from '../../kit/Pending.svelte';
  import { gameFile as t } from '../../locales/story';
  import { Auditing } from '../audit/audit.svelte';
  import Banner from '../../kit/Banner.svelte';
  import Halt from '../../kit/Halt.svelte';
  import { useCatalog } from '../game/catalog';
  import GameProvider from '../game/GameProvider.svelte';
  import Epilogue from './Epilogue.svelte';

  type Problem = keyof typeof t.problems;

  let opened = $state.raw<{ name: string; evidence: Evidence; auditing: Auditing } | null>(null);
  let refused = $state.raw<{ name: string; problem: Problem } | null>(null);
  let reading = $state.raw<File | null>(null);
  let isOver = $state(false);

  const catalog = useCatalog();
  $effect(() => applyTheme(catalog.manifest(opened?.auditing.report?.game).id));
  // The file may be of any game, and may be picked after the network has gone.
  void prefetchAll();

  async function read(file: File): Promise<Evidence | Problem> {
    // One byte past the limit is enough to tell a game that is too large from some other large file.
    const bytes = await file
      .slice(0, MAX_GAME_FILE_BYTES + 1)
      .arrayBuffer()
      .catch(() => null);
    return bytes ? readGameFile(new Uint8Array(bytes)) : 'unreadable';
  }

  async function open(file: File | undefined) {
    if (!file) return;
    // The last file's verdict must not pass for this one's.
    [reading, refused, opened] = [file, null, null];
    const evidence = await read(file);
    if (reading !== file) return;
    reading = null;
    if (typeof evidence === 'string') {
      refused = { name: file.name, problem: evidence };
    } else {
      opened = { name: file.name, evidence, auditing: new Auditing() };
    }
  }

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    void open(input.files?.[0]);
    // Otherwise picking the same file again would fire no event.
    input.value = '';
  }

  function drag(event: DragEvent) {
    event.preventDefault();
    isOver = event.type === 'dragover';
    if (event.type === 'drop') void open(event.dataTransfer?.files[0]);
  }
</script>

<svelte:window ondragover={drag} ondragleave={drag} ondrop={drag} />

<Halt calm busy={reading !== null} title={t.title} text={reading ? t.reading : t.hint}>
  {#if refused}<Banner title={t.refused(refused.name)} text={t.problems[refused.problem]} />{/if}
  {#if opened}
    {const { name, evidence, auditing } = $derived(opened)}
    {const module = $derived(catalog.module(evidence.table.game))}
    <div class="stack opened">
      <bdi class="eyebrow clip">{name}</bdi>
      {#if module.value}
        {#key opened}<GameProvider game={module.value}>
            <Epilogue {auditing} evidence={() => evidence} opens />
          </GameProvider>{/key}
      {:else}
        <Pending {module} />
      {/if}
    </div>
  {/if}
  <label class={{ isOver }}>
    <!-- No `accept`: an iPhone greys out every file whose extension it doesn't know. -->
    <input class="unseen" type="file" aria-label={t.choose} onchange={pick} />
    <span class={['button', { primary: !opened }]}><FolderOpen size={18} />{t.choose}</span>
    <span class="dim small">{t.orDrop}</span>
  </label>
</Halt>

<style>
  .opened {
    --gap: 10px;
    text-align: start;
  }
  label {
    position: relative;
    display: grid;
    gap: 10px;
    padding: 18px;
    border: 2px dashed var(--line);
    border-radius: 20px;
    cursor: pointer;
  }
  .isOver,
  label:has(:focus-visible) {
    border-color: var(--accent);
    background: var(--surface);
  }
</style>
