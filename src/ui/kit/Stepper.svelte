<script lang="ts">
  import Minus from 'lucide-static/icons/minus.svg?icon';
  import Plus from 'lucide-static/icons/plus.svg?icon';
  import { common } from '../locales/home';

  interface Props {
    label: string;
    shown: string | number;
    canLower: boolean;
    canRaise: boolean;
    onstep: (direction: -1 | 1) => unknown;
  }
  const { label, shown, canLower, canRaise, onstep }: Props = $props();
</script>

<div class="stepper" role="group" aria-label={label} data-repeats>
  <button class="round" aria-label={common.less(label)} disabled={!canLower} onclick={() => onstep(-1)}>
    <Minus size={18} />
  </button>
  <output>{shown}</output>
  <button class="round" aria-label={common.more(label)} disabled={!canRaise} onclick={() => onstep(1)}>
    <Plus size={18} />
  </button>
</div>

<style>
  .stepper {
    display: flex;
    flex: none;
    align-items: center;
    border-radius: 22px;
    background: var(--night);
  }
  output {
    min-width: 24px;
    font-weight: 800;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  button {
    color: var(--accent);
  }
  button:disabled {
    color: var(--line);
  }
</style>
