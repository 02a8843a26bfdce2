<!-- Says whose screen a shared phone shows, and covers it. -->
<script lang="ts">
  import EyeOff from 'lucide-static/icons/eye-off.svg?icon';
  import { isolated } from '../../locales/format';
  import { sharing as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';

  const { name }: { name: string } = $props();
  const room = useRoom();
</script>

<button aria-label={t.passBy(isolated(name))} onclick={() => room.lend(null)}>
  <EyeOff size={18} />
  <span class="words"><bdi class="clip">{name}</bdi><span class="clip action">{t.pass}</span></span>
</button>

<style>
  button {
    display: flex;
    gap: 6px;
    align-items: center;
    min-width: 44px;
    max-width: 130px;
    height: 44px;
    padding-inline: 13px;
    border-radius: 22px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.85rem;
    font-weight: 800;
    line-height: 1.15;
    text-align: start;
  }
  button > :global(svg) {
    flex: none;
  }
  .words {
    display: grid;
  }
  .action {
    font-size: 0.72rem;
    font-weight: 700;
  }
  @media (max-width: 520px) {
    :global(.isSlim) .words {
      display: none;
    }
  }
</style>
