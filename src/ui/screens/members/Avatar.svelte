<!-- A person's portrait, or their initial if they have none. -->
<script lang="ts">
  import Check from 'lucide-static/icons/check.svg?icon';
  import { letters } from '../../../room/wire/text';
  import { useRoom } from '../../room/open-room.svelte';
  import { characterNamed } from './characters';
  import { portraitUrl } from './portraits';

  interface Props {
    name: string;
    /** The seat, or the place in the roster. It picks the colour. */
    place: number;
    size?: number;
    /** A portrait's id, or '' for none. Left out, it is that of the room's character of this name. */
    portrait?: string | undefined;
    /** Shown instead of the portrait. */
    picture?: string | undefined;
    mark?: 'online' | 'offline' | 'ready' | null;
  }
  const { name, place, size = 36, portrait, picture, mark = null }: Props = $props();
  const GOLDEN_ANGLE = 137.5;
  const room = useRoom();
  const src = $derived(picture ?? portraitUrl(portrait ?? characterNamed(room.view, name)?.portrait));
  /** On plain http nothing is cached ahead, so a picture may be out of reach. */
  let unreachable = $state<string>();
</script>

<span class="avatar" style:--size="{size}px" style:--hue={40 + place * GOLDEN_ANGLE} aria-hidden="true">
  {#if src && src !== unreachable}
    <img {src} alt="" onerror={() => (unreachable = src)} />
  {:else}
    <span class="initial" data-initial={letters(name)[0]?.toUpperCase()}></span>
  {/if}
  {#if mark}
    <span class="mark {mark}">
      {#if mark === 'ready'}<Check size={11} />{/if}
    </span>
  {/if}
</span>

<style>
  .avatar {
    position: relative;
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    background: hsl(var(--hue) 32% 27%);
    color: hsl(var(--hue) 70% 88%);
    font: calc(var(--size) * 0.5) / 1 var(--display);
  }
  .initial {
    max-height: 100%;
    overflow: clip;
    line-height: 1.5;
  }
  .initial::before {
    content: attr(data-initial);
  }
  img {
    width: 100%;
    border-radius: 50%;
  }
  .mark {
    position: absolute;
    right: -2px;
    bottom: -2px;
    display: grid;
    place-items: center;
    width: 13px;
    height: 13px;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--good);
    color: var(--night);
  }
  .offline {
    background: var(--surface);
    box-shadow: inset 0 0 0 2px var(--dim);
  }
  .ready {
    --icon-stroke: 4;
    right: -4px;
    bottom: -4px;
    width: 19px;
    height: 19px;
  }
</style>
