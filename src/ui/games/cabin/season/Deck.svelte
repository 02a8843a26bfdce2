<!-- The faces of the roles that are in. -->
<script lang="ts">
  import { SPECIAL_ROLES, type Role, type Season } from '../../../../engine/cabin';
  import { PORTRAITS } from '../art';
  import { roles } from '../words';

  const { counts }: { counts: Season['roles'] } = $props();
  const dealt = $derived(SPECIAL_ROLES.filter((role) => counts[role] > 0));
  const shown: Role[] = $derived(dealt.length > 0 ? dealt : ['classmate']);
</script>

<div>
  {#each shown as role (role)}
    <img src={PORTRAITS[role]} alt={roles[role].name} />
  {/each}
</div>

<style>
  div {
    display: flex;
    padding-right: 14px;
  }
  img {
    flex: 1;
    max-width: 60px;
    margin-right: -14px;
    aspect-ratio: 1;
    border: 2px solid var(--surface);
    border-radius: 50%;
  }
</style>
