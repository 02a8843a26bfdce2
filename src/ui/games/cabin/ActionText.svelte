<!-- An action's name, what it does, and whether it leaves the house. -->
<script lang="ts">
  import Footprints from 'lucide-static/icons/footprints.svg?icon';
  import House from 'lucide-static/icons/house.svg?icon';
  import Moon from 'lucide-static/icons/moon.svg?icon';
  import { ACTION_FACTS, type Ability } from '../../../engine/cabin';
  import { actions, moves, t } from './words';

  const { action }: { action: Ability } = $props();
  const facts = $derived(action === 'imitate' ? null : ACTION_FACTS[action]);
</script>

<span class="head">
  <strong>{actions[action].name}</strong>
  {#if facts?.phase === 'night'}
    <span class="tag dim"><Moon size={13} />{t.atNight.toLowerCase()} · {moves.stays}</span>
  {:else if facts?.leaves}
    <span class="tag out"><Footprints size={13} />{moves.leaves}</span>
  {:else if facts}
    <span class="tag good"><House size={13} />{moves.stays}</span>
  {/if}
</span>
<span class="dim small does">{actions[action].does} {facts?.onceAGame ? moves.onceAGame : ''}</span>

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    column-gap: 8px;
    align-items: baseline;
    justify-content: space-between;
  }
  strong {
    font-weight: 800;
  }
  .tag {
    display: inline-flex;
    gap: 4px;
    align-items: center;
    font-size: 0.74rem;
    font-weight: 700;
  }
  .out {
    color: var(--accent);
  }
  .does {
    display: block;
    line-height: 1.3;
  }
</style>
