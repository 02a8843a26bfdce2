<!-- Where someone who has opened the link gives their name. -->
<script lang="ts">
  import House from 'lucide-static/icons/house.svg?icon';
  import { fragmentOf } from '../../../room/link';
  import { isolated } from '../../locales/format';
  import { common } from '../../locales/home';
  import Banner from '../../kit/Banner.svelte';
  import { takeFocus } from '../../kit/focus';
  import LanguageButton from '../../kit/LanguageButton.svelte';
  import Scene from '../../kit/Scene.svelte';
  import Lazy from '../../kit/Lazy.svelte';
  import { lobby as t, table as tableWords } from '../../locales/room';
  import Alerts from '../alerts/Alerts.svelte';
  import { useRoom } from '../../room/open-room.svelte';
  import { offerSheet } from '../dealer/lazy';
  import type { GameManifest } from '../game/manifest';
  import MasterNotice from '../members/MasterNotice.svelte';
  import NameForm from '../members/NameForm.svelte';

  const { manifest }: { manifest: GameManifest } = $props();
  const room = useRoom();
  const { stage, isHost, members } = $derived(room.view);
  const host = $derived(members.find((member) => member.isOrganiser));
  const isGameKnown = $derived('terms' in stage);
  let isOffering = $state(false);
</script>

<Scene picture={manifest.scene} height="44dvh">
  {#snippet bar()}
    <a class="round glass" href="#/" aria-label={common.home}><House size={20} /></a>
    <span class="grow"></span>
    <LanguageButton />
  {/snippet}
  <p>{isHost ? t.yourRoom : host ? t.invitedBy(isolated(host.name)) : isGameKnown ? t.invited : t.searching}</p>
  <h1 {@attach takeFocus}>{isGameKnown ? manifest.words.title : 'Nightwood'}</h1>
  {#if isGameKnown && manifest.words.subtitle}<p><i>{manifest.words.subtitle}</i></p>{/if}
</Scene>

<main class="column stack">
  <h2>{t.askName}</h2>
  <NameForm action={t.enter} />
  {#if stage.kind === 'play' && !stage.play.now.turn.winner}<Banner calm title={t.gameIsOn} />{/if}
  <MasterNotice />
  <Alerts />
  {#if !isHost}
    <div class="stack other-uses">
      <a class="button quiet small" href={fragmentOf({ ...room.invitation, table: true })}>{tableWords.useAsTable}</a>
      <button class="button quiet small" onclick={() => (isOffering = true)}>{tableWords.useAsDealer}</button>
    </div>
  {/if}
</main>
{#if isOffering}<Lazy module={offerSheet} props={{ onclose: () => (isOffering = false) }} />{/if}

<style>
  main {
    padding-block: 18px 28px;
  }
  .other-uses {
    --gap: 0;
  }
  .other-uses button {
    color: var(--dim);
  }
</style>
