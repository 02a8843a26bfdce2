<script lang="ts">
  import Banner from '../../kit/Banner.svelte';
  import { scores as t } from '../../locales/story';
</script>

<Banner title={t.missed} />
