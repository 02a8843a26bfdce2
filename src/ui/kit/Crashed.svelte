<script lang="ts">
  import { common } from '../locales/home';
  import Halt from './Halt.svelte';
</script>

<Halt title={common.crashed} text={common.crashedHint}>
  <button class="button primary" onclick={() => location.reload()}>{common.reload}</button>
</Halt>
