<!-- What the phone shows while it changes hands. -->
<script lang="ts">
  import type { Seat } from '../../../engine/core';
  import { isolated } from '../../locales/format';
  import Avatar from '../members/Avatar.svelte';
  import { takeFocus } from '../../kit/focus';
  import Name from '../../kit/Name.svelte';
  import { onePhone as t } from '../../locales/room';

  interface Props {
    title: string;
    picture: string;
    name: string;
    seat: Seat;
    /** How many turns come after this one. */
    left: number;
    onopen: () => void;
    onskip: () => void;
    oncancel: () => void;
  }
  const { title, picture, name, seat, left, onopen, onskip, oncancel }: Props = $props();
</script>

<main class="centered">
  <img src={picture} alt="" />
  <div class="column stack arrive">
    <p class="eyebrow">{title}</p>
    <Avatar {name} place={seat} size={96} />
    <!-- The screen before it is gone, and with it whatever had the focus. -->
    <h1 {@attach takeFocus}><span class="dim">{t.passTo}</span> <Name {name} /></h1>
    <button class="button primary" onclick={onopen}><span class="whole">{t.itsMe(isolated(name))}</span></button>
    <p class="small">{t.shield}</p>
    <p class="dim small">{t.left(left)}</p>
    <div class="ways">
      <button class="button quiet dim" onclick={onskip}>{t.skip}</button>
      <button class="button quiet dim" onclick={oncancel}>{t.cancel}</button>
    </div>
  </div>
</main>

<style>
  main {
    --column: 400px;
    position: fixed;
    inset: 0;
    display: grid;
    place-items: center;
    padding-bottom: 12dvh;
    overflow-y: auto;
    isolation: isolate;
  }
  img {
    position: absolute;
    z-index: -1;
    bottom: 0;
    width: 100%;
    height: 34%;
    object-fit: cover;
    opacity: 0.6;
    mask-image: linear-gradient(transparent, #000 70%);
  }
  div {
    justify-items: center;
  }
  h1 {
    --smallest: 0.5em;
    display: grid;
    width: 100%;
    font-size: 2.4rem;
  }
  h1 span {
    font-size: 1.2rem;
  }
  .ways .button {
    color: var(--dim);
  }
  .primary {
    width: 100%;
    margin-top: 10px;
  }
</style>
