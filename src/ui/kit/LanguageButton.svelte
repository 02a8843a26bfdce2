<script lang="ts">
  import Languages from 'lucide-static/icons/languages.svg?icon';
  import { remember } from '../app/preferences';
  import { language, nameOf } from '../locales/language';

  const other = $derived(language.current === 'en' ? 'ru' : 'en');

  async function choose(code: typeof other) {
    await language.choose(code);
    remember('language', language.current);
  }
</script>

<button class="button glass small" lang={other} onclick={() => choose(other)}>
  <Languages size={18} />{nameOf(other)}
</button>

<style>
  button {
    min-height: 44px;
    padding-inline: 14px;
    border-radius: 22px;
  }
</style>
