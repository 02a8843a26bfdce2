<!-- The organiser edits the lobby's season here, or opens another. A guest can only save and share it. -->
<script lang="ts">
  import { SEASON_LIMITS, type Setup } from '../../../../engine/cabin';
  import { same } from '../../../../room/wire/same';
  import Banner from '../../../kit/Banner.svelte';
  import Choices from '../../../kit/Choices.svelte';
  import Sheet from '../../../kit/Sheet.svelte';
  import { isolated } from '../../../locales/format';
  import { useRoom } from '../../../room/open-room.svelte';
  import Keep from '../../../screens/setups/Keep.svelte';
  import Open from '../../../screens/setups/Open.svelte';
  import Saved from '../../../screens/setups/Saved.svelte';
  import { season as seasonWords } from '../words';
  import { differencesOf, nameOf } from './differences';
  import Differences from './Differences.svelte';
  import { withName, type Change } from './edit';
  import Editor from './Editor.svelte';
  import { seasonFormat as format } from './format';
  import { editor as t } from './words';

  interface Props {
    setup: Setup;
    table: number;
    onchange: ((change: Change) => unknown) | undefined;
    onclose: () => void;
  }
  const { setup, table, onchange, onclose }: Props = $props();
  const room = useRoom();

  const TABS = ['edit', 'keep', 'open'] as const;
  let tab = $state<(typeof TABS)[number]>('edit');
  /** The name as it is being typed. Each change of the setup is a signed entry, so it is sent only when it is done. */
  let typed = $state<string | null>(null);
  const season = $derived(typed === null ? setup : withName(setup, typed));
  /** The season that was last opened, and the one that it replaced, for as long as nothing else has changed. */
  let swap = $state.raw<{ before: Setup; after: Setup } | null>(null);

  const summaryOf = (saved: Setup) =>
    [...(saved.preset ? [seasonWords.titles[saved.preset]] : []), ...differencesOf(saved, table)].join(' · ') ||
    seasonWords.titles.book;

  async function sendName() {
    const name = typed;
    if (name === null) return;
    if (season.name !== setup.name) await onchange?.((now) => withName(now, name));
  }

  async function replace(after: Setup) {
    const before = season;
    [typed, tab] = [null, 'keep'];
    swap = { before: swap && same(before, after) ? swap.before : before, after };
    await onchange?.(() => after);
  }

  function undo(before: Setup) {
    [swap, typed] = [null, null];
    void onchange?.(() => before);
  }

  function close() {
    void sendName();
    onclose();
  }
</script>

<Sheet title={seasonWords.season} onclose={close}>
  <div class={['stack', { tall: onchange }]}>
    {#if onchange}
      <Choices
        label={t.sections}
        options={TABS.map((value) => ({ value, label: t.tabs[value] }))}
        chosen={tab}
        onchoose={(chosen) => (tab = chosen)}
      />
    {/if}
    {#if onchange && tab === 'open'}
      <Saved {format} {summaryOf} onchoose={replace} />
      <Open {format} onopen={replace} />
    {:else}
      {#if swap && same(swap.after, season)}
        {const { before } = $derived(swap)}
        <Banner calm title={t.opened(isolated(nameOf(season)))}>
          <button class="button quiet" onclick={() => undo(before)}>{t.undo}</button>
        </Banner>
      {/if}
      {#if onchange}
        <input
          class="field"
          aria-label={t.name}
          placeholder={t.name}
          maxlength={SEASON_LIMITS.name.max}
          autocomplete="off"
          enterkeyhint="done"
          bind:value={() => typed ?? setup.name ?? '', (name) => (typed = name)}
          onchange={sendName}
        />
      {:else}
        <h3><bdi>{nameOf(season)}</bdi></h3>
      {/if}
      {#if onchange && tab === 'edit'}
        <Editor {setup} {table} {onchange} />
        <button class="button primary" onclick={close}>{t.done}</button>
      {:else}
        <Differences setup={season} {table} />
        <Keep {format} setup={season} site={room.link.replace(/#.*/, '')} />
      {/if}
    {/if}
  </div>
</Sheet>

<style>
  /* The sheet keeps one height, so that its tabs stay under the finger. */
  .tall {
    min-height: calc(90dvh - 90px);
  }
</style>
