<script lang="ts">
  import { cleanLine, nameProblem } from '../../../room/wire/text';
  import type { MemberView } from '../../../room/view/types';
  import { draftOf } from '../../app/draft';
  import { recall, remember } from '../../app/preferences';
  import { lobby as t, room as roomWords } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';

  interface Props {
    /** The member to rename. Without one, the form asks to join the room. */
    member?: MemberView;
    action: string;
    ondone?: () => void;
  }
  const { member, action, ondone }: Props = $props();
  const room = useRoom();
  const name = $derived(draftOf(room.id, `name/${member?.key ?? ''}`, member?.givenName ?? recall('name') ?? ''));
  const label = $derived(member?.lodger ? t.theirName : t.name);
  let problem = $state<ReturnType<typeof nameProblem>>(null);

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const [draft, line] = [name, cleanLine(name.text)];
    problem = nameProblem(line);
    if (problem) return;
    if (!member?.lodger) remember('name', line);
    const isTaken = member?.lodger
      ? room.host.renameLocalPlayer(member.key, line)
      : room.player.join(line, member?.plays ?? true);
    if (!(await isTaken)) return;
    draft.clear();
    ondone?.();
  }
</script>

<form class="stack" onsubmit={submit}>
  <input
    class="field"
    aria-label={label}
    aria-invalid={problem !== null}
    placeholder={label}
    autocomplete="given-name"
    enterkeyhint="go"
    dir="auto"
    bind:value={() => name.text, (text) => (name.text = text)}
  />
  {#if problem}<p class="bad small" role="alert">{roomWords.refusal[problem]}</p>{/if}
  <button class="button primary">{action}</button>
</form>
