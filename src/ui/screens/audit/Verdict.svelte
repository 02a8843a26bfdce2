<!-- What this device found when it played the game again. -->
<script lang="ts">
  import ShieldAlert from 'lucide-static/icons/shield-alert.svg?icon';
  import ShieldCheck from 'lucide-static/icons/shield-check.svg?icon';
  import Shield from 'lucide-static/icons/shield.svg?icon';
  import { audit as t } from '../../locales/audit';
  import { useGame } from '../game/catalog';
  import type { Auditing } from './audit.svelte';
  import { formatReport } from './format-report';

  const { auditing }: { auditing: Auditing } = $props();
  const { report, hasCrashed } = $derived(auditing);
  const game = useGame();
  const formatters = $derived(game.manifest.id === report?.game ? game.screens.auditFormatters : undefined);
  const words = $derived(report && !hasCrashed ? formatReport(report, formatters) : null);
  const status = $derived(hasCrashed ? 'crashed' : (report?.status ?? 'checking'));
  const Icon = $derived(status === 'verified' ? ShieldCheck : status === 'failed' ? ShieldAlert : Shield);
</script>

<section class={['card verdict', status]}>
  <div class="row" role="status">
    <span class="round"><Icon size={24} /></span>
    <h2>{words?.title ?? (hasCrashed ? t.crashed : t.checking)}</h2>
  </div>
  <p class="small">{words?.text ?? (hasCrashed ? t.crashedHint : t.checkingHint)}</p>
  {#if words}
    {#if words.details.length > 0}
      <dl class="small">
        {#each words.details as [label, value] (label)}
          <dt class="dim">{label}</dt>
          <dd>{value}</dd>
        {/each}
      </dl>
    {/if}
    {#each words.remarks as remark, i (i)}<p class="small remark">{remark}</p>{/each}
    {#if words.decisive.length > 0}
      <h3 class="small">{t.decisive}</h3>
      {#each words.decisive as line, i (i)}<p class="small remark">{line}</p>{/each}
      <p class="small dim">{t.decisiveHint}</p>
    {/if}
    <div>
      {#if words.unreceipted.length > 0}
        <details class="small">
          <summary>{t.unreceipted}: {words.unreceipted.length}</summary>
          <p class="dim">{t.unreceiptedHint}</p>
          {#each words.unreceipted as line, i (i)}<p class="remark">{line}</p>{/each}
        </details>
      {/if}
      {#if report?.replay}
        <details class="small">
          <summary>{t.how}</summary>
          <p class="dim">{t.howText} {t.limits}</p>
          <p class="dim">{words.mark}</p>
        </details>
      {/if}
    </div>
  {/if}
</section>

<style>
  .verdict {
    --tone: var(--dim);
    gap: 8px;
    padding: 12px 14px 8px;
    border-color: color-mix(in srgb, var(--tone) 45%, transparent);
    background: color-mix(in srgb, var(--tone) 9%, var(--night));
  }
  .verified {
    --tone: var(--good);
  }
  .qualified {
    --tone: var(--accent);
  }
  .failed {
    --tone: var(--bad);
  }
  h2 {
    color: var(--tone);
    font-size: 1.2rem;
  }
  h3 {
    margin-top: 4px;
    color: var(--tone);
    font-family: inherit;
    font-weight: 700;
  }
  .round {
    background: color-mix(in srgb, var(--tone) 18%, transparent);
    color: var(--tone);
  }
  .checking .round {
    animation: glow 0.9s ease-in-out infinite alternate;
  }
  @keyframes glow {
    to {
      opacity: 0.4;
    }
  }
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 4px 12px;
  }
  .remark {
    padding-inline-start: 10px;
    border-inline-start: 2px solid var(--tone);
  }
  summary {
    padding-block: 13px;
    color: var(--tone);
    font-weight: 700;
    cursor: pointer;
  }
  details p {
    margin-bottom: 8px;
  }
</style>
