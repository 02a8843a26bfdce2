<!-- A drawing as SVG. -->
<script lang="ts">
  import type { Seat } from '../../../engine/core';
  import { WIDTH, type Drawing } from './shapes';
  import type { Ink } from '../game/story';

  interface Props {
    drawing: Drawing;
    label: string;
    onpick: (seat: Seat) => void;
  }
  const { drawing, label, onpick }: Props = $props();
  const id = $props.id();
  const colour = (ink: Ink | undefined) => (ink ? `var(--${ink})` : 'none');
</script>

<svg viewBox="0 0 {WIDTH} {drawing.height}" role="img" aria-label={label}>
  <clipPath {id} clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".5" /></clipPath>
  {#each drawing.shapes as shape, i (i)}
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (the row of characters does the same by keyboard) -->
    <g
      class={{ picks: shape.seat !== undefined }}
      opacity={shape.alpha}
      onclick={() => shape.seat !== undefined && onpick(shape.seat)}
    >
      {#if 'd' in shape}
        <path
          class={shape.enters}
          d={shape.d}
          pathLength={shape.enters === 'drawn' ? 1 : undefined}
          stroke-width={shape.width}
          stroke-dasharray={shape.dash?.join()}
          style:fill={colour(shape.fill)}
          style:stroke={colour(shape.stroke)}
        />
      {:else if 'text' in shape}
        <text x={shape.x} y={shape.y} font-size={shape.size} text-anchor={shape.anchor} style:fill={colour(shape.fill)}>
          {shape.text}
        </text>
      {:else}
        {const { x, y, radius, picture } = $derived(shape)}
        <image
          href={picture}
          x={x - radius}
          y={y - radius}
          width={2 * radius}
          height={2 * radius}
          clip-path="url(#{id})"
        />
      {/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-width: 460px;
    margin-inline: auto;
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  text {
    font-weight: 700;
    stroke: var(--surface);
    stroke-width: 3px;
    paint-order: stroke;
  }
  .picks {
    cursor: pointer;
  }
  .drawn {
    animation: drawn 0.6s ease-out;
  }
  .late {
    animation: late 0.3s 0.45s backwards;
  }
  @keyframes drawn {
    from {
      stroke-dasharray: 0 1;
    }
    to {
      stroke-dasharray: 1 1;
    }
  }
  @keyframes late {
    from {
      opacity: 0;
    }
  }
</style>
