<script lang="ts">
  import type { MemberView } from '../../../room/view/types';
  import Sheet from '../../kit/Sheet.svelte';
  import { lobby as t } from '../../locales/room';
  import NameForm from './NameForm.svelte';

  const { member, onclose }: { member: MemberView; onclose: () => void } = $props();
</script>

<Sheet title={member.isMe ? t.rename : t.renameOther(member.name)} {onclose}>
  <NameForm {member} action={t.save} ondone={onclose} />
</Sheet>
