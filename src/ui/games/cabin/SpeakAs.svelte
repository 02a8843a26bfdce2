<!-- A cloner's choice of whose name goes on their next line. -->
<script lang="ts">
  import type { Seat } from '../../../engine/core';
  import Choices from '../../kit/Choices.svelte';
  import { nameOf, type Play } from './formatters';
  import { t } from './words';

  interface Props {
    play: Play;
    own: Seat;
    clone: Seat;
    speaker: Seat | null;
    onchoose: (seat: Seat) => void;
  }
  const { play, own, clone, speaker, onchoose }: Props = $props();
  const options = $derived([
    { value: own, label: t.asYourself(nameOf(play, own)) },
    { value: clone, label: t.asClone(nameOf(play, clone)) },
  ]);
</script>

<div class={['stack', { clone: speaker === clone }]}>
  <Choices label={t.speakAs} {options} chosen={speaker} {onchoose} />
  <p class="small centered" role="status">
    {speaker === clone ? t.speakingAsClone(nameOf(play, clone)) : t.speakingAsYourself}
  </p>
</div>

<style>
  div {
    --gap: 4px;
    color: var(--dim);
  }
  .clone {
    --line: color-mix(in srgb, var(--good) 40%, var(--night));
    color: var(--good);
  }
  p {
    font-weight: 700;
  }
</style>
