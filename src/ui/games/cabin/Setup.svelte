<script lang="ts">
  import { SPECIAL_ROLES, type Cabin } from '../../../engine/cabin';
  import type { SetupProps } from '../../screens/game/screens';
  import { PORTRAITS } from './art';
  import HouseRules from './HouseRules.svelte';
  import { roles, t } from './words';

  const { setup, onchange }: SetupProps<Cabin> = $props();
</script>

<section class="card" aria-label={t.houseRules}>
  <h2>{t.houseRules}</h2>
  <div>
    {#each SPECIAL_ROLES as role (role)}<img src={PORTRAITS[role]} alt={roles[role].name} />{/each}
  </div>
  <p class="dim small">{t.theDeal}</p>
  <HouseRules {setup} {onchange} />
</section>

<style>
  div {
    display: flex;
    padding-right: 14px;
  }
  img {
    flex: 1;
    margin-right: -14px;
    aspect-ratio: 1;
    border: 2px solid var(--surface);
    border-radius: 50%;
  }
</style>
