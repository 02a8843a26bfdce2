<script lang="ts">
  import { onePhone as t } from '../../locales/room';
  import PersonForm from '../members/PersonForm.svelte';
</script>

<p class="dim small">{t.lobbyHint}</p>
<PersonForm label={t.name} />
