<!-- A badge on a button, for what waits behind it. -->
<script lang="ts">
  interface Props {
    /** Left out where there is something new, but nothing to count. */
    count?: number;
    /** What a screen reader says in its place. */
    label: string;
    /** Some of it is addressed to the reader. */
    isForMe?: boolean | undefined;
    /** Puts it on the corner of the button's icon, or where `--badge-inset` says. The button must be positioned. */
    onIcon?: boolean;
  }
  const { count, label, isForMe = false, onIcon = false }: Props = $props();
</script>

<span class={['unread', { isForMe, onIcon }]} aria-hidden="true">
  {isForMe ? '@' : ''}{count === undefined ? '!' : Math.min(count, 99)}
</span>
<span class="unseen">{label}</span>

<style>
  .unread {
    flex: none;
    min-width: 18px;
    padding-inline: 4px;
    border-radius: 9px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.74rem;
    font-weight: 800;
    line-height: 18px;
    text-align: center;
  }
  .isForMe {
    background: var(--bad);
    color: var(--night);
  }
  .onIcon {
    position: absolute;
    inset: var(--badge-inset, 2px auto auto 56%);
  }
</style>
