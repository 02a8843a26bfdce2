<!-- A line in the game's history that only this player sees. -->
<script lang="ts">
  import Lock from 'lucide-static/icons/lock-keyhole.svg?icon';
  import { play as t } from '../../locales/room';

  const { text }: { text: string } = $props();
</script>

<p class="small good"><span class="lock" role="img" aria-label={t.onlyForYou}><Lock size={15} /></span>{text}</p>

<style>
  p {
    display: flex;
    gap: 8px;
  }
  .lock {
    display: flex;
    margin-top: 2px;
  }
</style>
