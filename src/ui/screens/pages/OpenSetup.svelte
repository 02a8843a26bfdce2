<!-- Hands a link to a season or a deck, `#/season/GAME?…` or `#/deck/GAME?…`, to the game that it names. -->
<script lang="ts">
  import { applyTheme } from '../../app/theme';
  import Halt from '../../kit/Halt.svelte';
  import Lazy from '../../kit/Lazy.svelte';
  import Pending from '../../kit/Pending.svelte';
  import { common } from '../../locales/home';
  import { useCatalog } from '../game/catalog';

  const { hash }: { hash: string } = $props();
  const catalog = useCatalog();

  const named = $derived(/^#\/\w+\/(\w*)/.exec(hash)?.[1]);
  const manifest = $derived(catalog.manifests.find(({ id }) => id === named));
  const module = $derived(manifest && catalog.module(manifest.id));
  const page = $derived(module?.value?.screens.setupPage);

  $effect.pre(() => applyTheme(catalog.manifest(named).id));
</script>

{#if page}
  <Lazy module={page} props={{ link: hash }} placeholder="screen" />
{:else if module && !module.value}
  <Pending {module} placeholder="screen" />
{:else}
  <!-- A whole link that this release can't show must come from a later one. -->
  <Halt title={common.brokenLink} text={common.linkProblem[hash.includes('version=') ? 'newer' : 'cut']} />
{/if}
