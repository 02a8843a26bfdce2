<script lang="ts">
  import Switch from '../../kit/Switch.svelte';
  import { table as t } from '../../locales/room';
  import { narration } from './narration.svelte';
  import { CHANNELS } from './sound.svelte';
</script>

{#if CHANNELS.length > 0}<h3 class="eyebrow">{t.sound}</h3>{/if}
{#each CHANNELS as channel (channel)}
  <Switch
    label={t[channel]}
    hint={channel !== 'voice' ? t.cuesHint : narration.voice || !narration.isOn(channel) ? t.voiceHint : t.noVoice}
    on={narration.isOn(channel)}
    onflip={(isOn) => narration.turn(channel, isOn, t.voiceHint)}
  />
{/each}
