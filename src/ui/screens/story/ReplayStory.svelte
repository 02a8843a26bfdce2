<!-- Shows the story that a game's `tell` makes of the audit's replay. -->
<script lang="ts">
  import type { Evidence } from '../../../room/device/evidence';
  import type { Replay } from '../../../room/audit/types';
  import { audit as auditWords } from '../../locales/audit';
  import type { Auditing } from '../audit/audit.svelte';
  import Verdict from '../audit/Verdict.svelte';
  import type { FinishedGame } from '../export/compose';
  import { useGame } from '../game/catalog';
  import Book from './Book.svelte';
  import SaveButtons from './SaveButtons.svelte';
  import { pictureOf } from './picture';
  import type { Teller } from '../game/story';

  interface Props {
    tell: Teller;
    replay: Replay;
    auditing: Auditing;
    evidence: () => Evidence;
    name: string;
    finished: FinishedGame;
    onclose: () => void;
  }
  const { tell, replay, auditing, evidence, name, finished, onclose }: Props = $props();
  const { manifest } = useGame();
  const story = $derived(tell(replay));

  function draw(themed: Element) {
    const verdict = auditing.report ? auditWords.titles[auditing.report.status] : '';
    return pictureOf(story, getComputedStyle(themed), manifest.words, verdict);
  }
</script>

<Book {story} theme={manifest.id} isInDoubt={auditing.report?.status !== 'verified'} {onclose}>
  {#snippet saveButtons()}
    <SaveButtons {evidence} {name} {finished} {draw} />
  {/snippet}
  {#snippet verdict()}<Verdict {auditing} />{/snippet}
</Book>
