<script lang="ts">
  import type { MemberView } from '../../../room/view/types';
  import Sheet from '../../kit/Sheet.svelte';
  import NameForm from './NameForm.svelte';
  import { t } from '../lobby/words';

  const { member, onclose }: { member: MemberView; onclose: () => void } = $props();
</script>

<Sheet title={member.isMe ? t.rename : t.renameOther(member.name)} {onclose}>
  <NameForm {member} action={t.save} ondone={onclose} />
</Sheet>
