<script lang="ts">
  const { label, value }: { label: string; value: string } = $props();
  let input: HTMLInputElement;

  /** Tells whether it worked. If not, the text is left selected for the player to copy. */
  export async function copy(): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(value);
      return true;
    } catch {
      // Plain http has no clipboard API.
      input.select();
      return document.execCommand('copy');
    }
  }
</script>

<input
  bind:this={input}
  class="field dim small clip"
  aria-label={label}
  readonly
  {value}
  onfocus={() => input.select()}
/>
