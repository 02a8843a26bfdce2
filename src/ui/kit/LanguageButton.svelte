<script lang="ts">
  import Languages from 'lucide-static/icons/languages.svg?icon';
  import { language } from '../app/language.svelte';

  const NAMES = { en: 'English', ru: 'Русский' };
  const other = $derived(language.current === 'en' ? 'ru' : 'en');
</script>

<button class="button glass small" lang={other} onclick={() => (language.current = other)}>
  <Languages size={18} />{NAMES[other]}
</button>

<style>
  button {
    min-height: 44px;
    padding-inline: 14px;
    border-radius: 22px;
  }
</style>
