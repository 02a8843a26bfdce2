<script lang="ts">
  import type { Cabin } from '../../../engine/cabin';
  import type { RulesProps } from '../../screens/game/screens';
  import Book from './season/Book.svelte';
  import { tableFor } from './season/edit';

  const { terms, players }: RulesProps<Cabin> = $props();
</script>

<Book setup={terms.setup} table={tableFor(players)} rules={terms.rules} />
