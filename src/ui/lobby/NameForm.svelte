<script lang="ts">
  import { untrack } from 'svelte';
  import { cleanLine, nameProblem } from '../../room/text';
  import { remember } from '../app/preferences';
  import { useRoom } from '../room/open-room.svelte';
  import { t as roomWords } from '../room/words';
  import { t } from './words';

  interface Props {
    initial: string;
    plays: boolean;
    action: string;
    ondone?: () => void;
  }
  const { initial, plays, action, ondone }: Props = $props();
  const room = useRoom();
  let name = $state(untrack(() => initial));
  let problem = $state<ReturnType<typeof nameProblem>>(null);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    problem = nameProblem(cleanLine(name));
    if (problem) return;
    remember('name', cleanLine(name));
    if (await room.player.join(name, plays)) ondone?.();
  }
</script>

<form class="stack" onsubmit={submit}>
  <input
    class="field"
    aria-label={t.name}
    aria-invalid={problem !== null}
    placeholder={t.name}
    autocomplete="given-name"
    enterkeyhint="go"
    dir="auto"
    bind:value={name}
  />
  {#if problem}<p class="bad small" role="alert">{roomWords.refusal[problem]}</p>{/if}
  <button class="button primary">{action}</button>
</form>
