<script lang="ts">
  import CalendarPlus from 'lucide-static/icons/calendar-plus.svg?icon';
  import type { Stage } from '../../../room/view/types';
  import { downloadFile } from '../../kit/save-file';
  import Sheet from '../../kit/Sheet.svelte';
  import { phone as t } from '../../locales/room';
  import { useRoom } from '../../room/open-room.svelte';
  import { useCatalog } from '../game/catalog';
  import { gameCalendar } from './game-calendar';

  const { stage, onclose }: { stage: Extract<Stage, { kind: 'play' }>; onclose: () => void } = $props();
  const room = useRoom();
  const catalog = useCatalog();
  const game = $derived(catalog.module(stage.terms.game).value);

  // A phone offers a downloaded file to its calendar, but not a shared one.
  const save = () => game && downloadFile('nightwood.ics', gameCalendar(stage, room.now, game), 'text/calendar');
</script>

<Sheet title={t.calendar} {onclose}>
  <p>{t.calendarHint}</p>
  <p>{t.calendarAlarms}</p>
  <button class="button primary" onclick={save}><CalendarPlus size={18} />{t.saveCalendar}</button>
  <p class="dim small">{t.calendarMoves}</p>
</Sheet>
