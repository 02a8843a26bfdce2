<!-- Tells an audited game, through that game's own teller. -->
<script lang="ts">
  import type { Evidence } from '../../../room/device/evidence';
  import type { Replay } from '../../../room/audit/types';
  import { CATALOG, type GameId } from '../../app/catalog';
  import { audit as auditWords } from '../../locales/audit';
  import type { Auditing } from '../audit/audit.svelte';
  import Verdict from '../audit/Verdict.svelte';
  import Book from './Book.svelte';
  import SaveButtons from './SaveButtons.svelte';
  import { pictureOf } from './picture';
  import type { Teller } from '../game/story';

  interface Props {
    game: GameId;
    tell: Teller;
    replay: Replay;
    auditing: Auditing;
    evidence: () => Evidence;
    name: string;
    onclose: () => void;
  }
  const { game, tell, replay, auditing, evidence, name, onclose }: Props = $props();
  const story = $derived(tell(replay));

  function draw(themed: Element) {
    const verdict = auditing.report ? auditWords.titles[auditing.report.status] : '';
    return pictureOf(story, getComputedStyle(themed), CATALOG[game].words.title, verdict);
  }
</script>

<Book {story} theme={game} isInDoubt={auditing.report?.status !== 'verified'} {onclose}>
  {#snippet keepsakes()}
    <SaveButtons {evidence} {name} {draw} />
  {/snippet}
  {#snippet verdict()}<Verdict {auditing} />{/snippet}
</Book>
