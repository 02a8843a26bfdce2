<script lang="ts">
  import { common } from '../locales/home';
  import Sheet from './Sheet.svelte';

  interface Props {
    title: string;
    text: string;
    action: string;
    onconfirm: () => unknown;
    onclose: () => void;
  }
  const { title, text, action, onconfirm, onclose }: Props = $props();

  function confirm() {
    onconfirm();
    onclose();
  }
</script>

<Sheet {title} {onclose}>
  <p class="dim">{text}</p>
  <button class="button danger" onclick={confirm}>{action}</button>
  <button class="button" onclick={onclose}>{common.cancel}</button>
</Sheet>
