import type { Phase } from '../../../engine/core';
import { wording } from '../../app/language.svelte';

export const t = wording({
  en: {
    phases: { night: 'Night', morning: 'Morning', day: 'Day' },
    reminders: 'Reminders',
    notify: 'Tell me of a new phase',
    notifyHint: 'Only while Nightwood runs in the background, and a phone may stop it there. It never shows a secret.',
    notifyIos: 'On an iPhone or iPad, Nightwood can’t notify you of a new phase, even from the Home Screen.',
    notifyBlocked: 'Notifications are blocked. Allow them in the browser’s settings for this site.',
    newPhase: (phase: string) => `New phase: ${phase}`,
    gameOver: 'The game is over',
    nudge: 'Nudge',
    nudgeHint: 'A message for your group chat. It says only what the whole table can see.',
    nudgeText: 'The message',
    waitsForHost: 'Time is up, and the game is waiting for the host to open the room.',
    isPaused: 'The timer is paused.',
    closesIn: (hours: number, minutes: number) => `It closes in ${hours ? `${hours} h ` : ''}${minutes} min.`,
    notHeardFrom: (names: string) => `Not heard from yet: ${names}.`,
    allHeard: 'Check that your move is in.',
    calendar: 'Calendar',
    calendarHint: 'Put every deadline of this game in your calendar.',
    calendarAlarms:
      'The file asks for a reminder half an hour ahead, but some calendars drop it. Open one of the events to check, and set your own if it has none.',
    saveCalendar: 'Get the calendar file',
    calendarMoves:
      'If the host is late or adds time, deadlines move. Then get the file again, and delete any old events that stay.',
    eventTitle: (phase: string) => `Nightwood: ${phase} closes`,
    eventText: (game: string) => `${game}. Open the room and make your move before this time.`,
    mayBeCleared: 'This browser may clear the game if space runs low, or after a week unused. Open the room every day.',
    inApp: (app: string | undefined) => `You are in ${app ?? 'an app'}’s built-in browser`,
    inAppHint: 'It may forget your seat. Before you join, open this link in your usual browser: look in the ⋯ menu.',
    inAppSeated: 'It may forget your seat. To keep it, open the room’s menu and choose “Move to another browser”.',
    iosTab: 'Adding Nightwood to the Home Screen?',
    iosTabHint:
      'Your seat would stay behind in this browser. To take it along, choose “Move to another browser” in the menu, and paste that private link in the app.',
    gotIt: 'Got it',
  },
  ru: {
    phases: { night: 'Ночь', morning: 'Утро', day: 'День' },
    reminders: 'Напоминания',
    notify: 'Сообщать о новой фазе',
    notifyHint: 'Только пока Nightwood работает в фоне, а телефон может его остановить. Секретов в уведомлениях нет.',
    notifyIos: 'На iPhone и iPad уведомлений о новой фазе не будет, даже если добавить Nightwood на экран «Домой».',
    notifyBlocked: 'Уведомления запрещены. Разрешите их для этого сайта в настройках браузера.',
    newPhase: (phase) => `Новая фаза: ${phase}`,
    gameOver: 'Игра окончена',
    nudge: 'Поторопить',
    nudgeHint: 'Сообщение для общего чата. В нём только то, что и так видно всем.',
    nudgeText: 'Сообщение',
    waitsForHost: 'Время вышло. Игра ждёт, когда ведущий откроет комнату.',
    isPaused: 'Таймер на паузе.',
    closesIn: (hours, minutes) => `До конца фазы ${hours ? `${hours} ч ` : ''}${minutes} мин.`,
    notHeardFrom: (names) => `Кого ещё ждём: ${names}.`,
    allHeard: 'Проверьте, сделан ли ваш ход.',
    calendar: 'Календарь',
    calendarHint: 'Добавьте все сроки этой игры в календарь.',
    calendarAlarms:
      'В файле есть напоминания за полчаса, но не каждый календарь их сохраняет. Откройте любое из событий и, если напоминания нет, поставьте своё.',
    saveCalendar: 'Скачать файл календаря',
    calendarMoves:
      'Если ведущий опоздает или добавит время, сроки сдвинутся. Тогда скачайте файл ещё раз и удалите старые события, если они останутся.',
    eventTitle: (phase) => `Nightwood: заканчивается ${phase}`,
    eventText: (game) => `${game}. Откройте комнату и сделайте ход до этого времени.`,
    mayBeCleared: 'Браузер может стереть игру, если кончится место или вы не зайдёте неделю. Заглядывайте каждый день.',
    inApp: (app) => `Это встроенный браузер ${app ?? 'приложения'}`,
    inAppHint: 'Он может забыть ваше место. Прежде чем войти, откройте ссылку в обычном браузере — через меню ⋯.',
    inAppSeated:
      'Он может забыть ваше место. Чтобы не потерять его, выберите в меню комнаты «Перейти в другой браузер».',
    iosTab: 'Добавляете Nightwood на экран «Домой»?',
    iosTabHint:
      'Ваше место останется в этом браузере. Чтобы забрать его, выберите в меню «Перейти в другой браузер» и вставьте личную ссылку в приложении.',
    gotIt: 'Понятно',
  },
});

export function phaseTitle({ kind, number }: Phase): string {
  const names: Record<string, string> = t.phases;
  return `${names[kind] ?? kind} ${number}`;
}
