<!-- Shows a lazily loaded component. One that takes `onclose` is a sheet, and so is its placeholder. -->
<script lang="ts" generics="P extends object">
  import type { Component } from 'svelte';
  import type { LazyModule } from '../app/lazy.svelte';
  import Pending, { type Placeholder } from './Pending.svelte';

  interface Props {
    module: LazyModule<{ default: Component<P> }>;
    props: NoInfer<P> & { onclose?: () => void };
    placeholder?: Placeholder;
  }
  const { module, props, placeholder }: Props = $props();
  const Loaded = $derived(module.value?.default);
</script>

{#if Loaded}<Loaded {...props} />{:else}<Pending {module} {placeholder} onclose={props.onclose} />{/if}
