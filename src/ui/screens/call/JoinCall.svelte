<!-- The way into the pinned voice call. It names the site that it leads to, since the host chose that. -->
<script lang="ts">
  import Phone from 'lucide-static/icons/phone.svg?icon';
  import { call as t } from '../../locales/room';

  const { link, look }: { link: string; look: 'glass' | 'button' } = $props();
  const { hostname } = $derived(new URL(link));
</script>

<a class={look} href={link} target="_blank" rel="noopener noreferrer" aria-label="{t.join} {hostname}">
  <Phone size={18} />
  <span class="words">
    <span class="clip">{t.join}</span>
    <span class="site clip"><bdi dir="ltr">{hostname}</bdi></span>
  </span>
</a>

<style>
  .glass {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: center;
    width: fit-content;
    min-width: 44px;
    max-width: min(100%, 220px);
    height: 44px;
    padding-inline: 10px 12px;
    border-radius: 22px;
    color: inherit;
    font-size: 0.76rem;
    font-weight: 800;
    line-height: 1.2;
    text-decoration: none;
  }
  a > :global(svg) {
    flex: none;
    color: var(--accent);
  }
  .words {
    display: grid;
  }
  /* A long name loses its beginning, since the end says whose site it is. */
  .site {
    direction: rtl;
    font-size: 0.72rem;
    font-weight: 600;
    text-align: left;
  }
  @container bar-gap (max-width: 112px) {
    .glass {
      padding: 0;
    }
    .words {
      display: none;
    }
  }
</style>
