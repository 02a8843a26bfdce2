<!-- Buttons that type a post's marks, and so teach them. -->
<script lang="ts">
  import AtSign from 'lucide-static/icons/at-sign.svg?icon';
  import Bold from 'lucide-static/icons/bold.svg?icon';
  import Italic from 'lucide-static/icons/italic.svg?icon';
  import Link from 'lucide-static/icons/link.svg?icon';
  import { talk as t } from '../../locales/room';
  import { beginMention, emphasise, link, type Field } from './editing';

  interface Props {
    mentions: boolean;
    /** Whether Enter sends, and so a new line needs explaining. */
    hasKeys: boolean;
    onedit: (change: (field: Field) => Field) => void;
  }
  const { mentions, hasKeys, onedit }: Props = $props();

  const tools = $derived([
    { Icon: Bold, label: t.bold, change: (field: Field) => emphasise(field, '**') },
    { Icon: Italic, label: t.italic, change: (field: Field) => emphasise(field, '*') },
    { Icon: Link, label: t.link, change: (field: Field) => link(field, t.linkLabel) },
    ...(mentions ? [{ Icon: AtSign, label: t.mention, change: beginMention }] : []),
  ]);
</script>

<div role="group" aria-label={t.formatting}>
  {#each tools as { Icon, label, change } (label)}
    <button
      type="button"
      class="round"
      aria-label={label}
      title={label}
      data-repeats
      onmousedown={(event) => event.preventDefault()}
      onclick={() => onedit(change)}
    >
      <Icon size={18} />
    </button>
  {/each}
  <p class="dim grow">{hasKeys ? t.keysHint : t.marksHint}</p>
</div>

<style>
  div {
    display: flex;
    align-items: center;
  }
  p {
    font-size: 0.78rem;
    line-height: 1.2;
    text-align: end;
  }
</style>
