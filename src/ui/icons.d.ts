/** Made by scripts/icons.ts. A screen reader skips an icon, so words must stand beside it or label its button. */
declare module '*.svg?icon' {
  import type { Component } from 'svelte';

  const icon: Component<{ size?: number }>;
  export default icon;
}
