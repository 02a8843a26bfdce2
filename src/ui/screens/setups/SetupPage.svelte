<!-- The page that a link to a season or a deck opens, with no room. The game shows it, and this offers to use it. -->
<script lang="ts" generics="T extends Named">
  import type { Snippet } from 'svelte';
  import { takeFocus } from '../../kit/focus';
  import LanguageButton from '../../kit/LanguageButton.svelte';
  import Scene from '../../kit/Scene.svelte';
  import { common } from '../../locales/home';
  import type { Named, SetupFormat } from './format';
  import Keep from './Keep.svelte';

  interface Props {
    format: SetupFormat<T>;
    setup: T;
    picture: string;
    /** What kind of thing it is, and of which game. */
    caption: string;
    /** What it holds, and the buttons that start a game with it. */
    children: Snippet;
    /** A longer reading, which goes last. */
    more?: Snippet;
  }
  const { format, setup, picture, caption, children, more }: Props = $props();
</script>

<Scene {picture} height="190px">
  {#snippet bar()}
    <span class="grow"></span>
    <LanguageButton />
  {/snippet}
  <p class="small">{caption}</p>
</Scene>
<main class="column stack">
  <h1 {@attach takeFocus}><bdi>{format.nameOf(setup)}</bdi></h1>
  {@render children()}
  <Keep {format} {setup} site={location.origin + location.pathname} />
  {@render more?.()}
  <a class="button quiet" href="#/">{common.home}</a>
</main>

<style>
  h1 {
    margin-top: -10px;
    font-size: 1.7rem;
  }
  main {
    padding-block: 6px max(20px, env(safe-area-inset-bottom));
  }
</style>
