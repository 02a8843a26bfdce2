<!--
  A person's or a role's name in a narrow place, whose whole width it takes. It never breaks inside a word: it shrinks
  until its longest word fits, and past `--smallest` that word ends in an ellipsis.
-->
<script lang="ts">
  import { widestWord } from './word-width';

  const { name }: { name: string } = $props();
</script>

<span><bdi style:--widest={widestWord(name).toFixed(2)}>{name}</bdi></span>

<style>
  span {
    display: block;
    width: 100%;
    /* A length, so that a name which has shrunk stays level with its neighbours. */
    line-height: 1.2em;
    container-type: inline-size;
  }
  /* Two lines, so that the number which tells equal names apart is rarely cut off. */
  bdi {
    display: -webkit-box;
    overflow: hidden;
    font-size: clamp(var(--smallest, 0.75em), 100cqi / var(--widest), 1em);
    text-overflow: ellipsis;
    overflow-wrap: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
