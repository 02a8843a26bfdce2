import type { ActionName, Team } from '../../../../engine/forest/state';
import { countEn, countRu, wording } from '../../../app/language.svelte';

type Pair = (who: string, whom: string) => string;

/** The Russian is in the present tense, which needs no gender, and keeps every name in the nominative. */
export const s = wording({
  en: {
    headings: { dark: 'Under cover of dark', hunches: 'Hunches', dawn: 'At dawn', vote: 'The vote', dusk: 'By dusk' },
    legend: { went: 'paid a visit', afar: 'suspected', thwarted: 'came to nothing' },
    voted: 'voted to exile',

    meant: {
      eat: (who, whom) => `${who} picks ${whom} as the pack’s prey.`,
      rob: (who, whom) => `${who} creeps off to rob ${whom}.`,
      restore: (who, whom) => `${who} takes food to ${whom}.`,
      dig: (who, whom) => `${who} digs through to ${whom}.`,
      suspect: (who, whom) => `${who} suspects ${whom}.`,
    } satisfies Record<ActionName, Pair>,
    idle: (who: string) => `${who} names nobody tonight.`,
    tooLate: 'But the wolves come first, and nothing comes of it.',
    split: (names: string) => `The pack is torn between ${names}, so chance decides.`,
    beaverProof: 'A Beaver never goes short, so it does no harm.',
    halfEmpty: 'Half the larder is gone.',
    empty: 'The larder is now bare.',
    refilled: 'The larder is full again.',
    notNeeded: 'Nothing was missing.',
    found: { predators: 'A predator lives here!', herbivores: 'A herbivore lives here.' } satisfies Record<
      Team,
      string
    >,
    hunch: { predators: 'Rightly so.', herbivores: 'Wrongly.' } satisfies Record<Team, string>,
    bluff: 'Or pretends to.',

    eaten: (who: string, wolves: string) => `${who} is eaten, picked out by ${wolves}.`,
    left: (who: string, fox: string, nights: string) =>
      `${who} leaves the forest hungry, robbed by ${fox} on nights ${nights}.`,
    votes: (whom: string, voters: string, count: number) => `${countEn(count, 'vote')} against ${whom}: ${voters}.`,
    abstained: (names: string) => `No vote from ${names}.`,
    exiled: (who: string, votes: number, all: number) => `${who} is exiled by ${countEn(votes, 'vote')} out of ${all}.`,

    chart: 'The forest, day by day',
    supplies: 'Supplies',
    gone: 'out of the game',
    key: 'A ribbon thins when its larder is robbed. A cross: eaten, exiled or gone hungry.',
  },
  ru: {
    headings: {
      dark: 'Под покровом ночи',
      hunches: 'Подозрения',
      dawn: 'На рассвете',
      vote: 'Голосование',
      dusk: 'К закату',
    },
    legend: { went: 'визит', afar: 'подозрение', thwarted: 'не вышло' },
    voted: 'голос за изгнание',

    meant: {
      eat: (who, whom) => `${who} выбирает добычу для стаи: это ${whom}.`,
      rob: (who, whom) => `${who} крадётся за чужими запасами туда, где живёт ${whom}.`,
      restore: (who, whom) => `${who} несёт еду в домик, где живёт ${whom}.`,
      dig: (who, whom) => `${who} роет ход туда, где спит ${whom}.`,
      suspect: (who, whom) => `${who} подозревает, что ${whom} — из хищников.`,
    },
    idle: (who) => `${who} этой ночью никого не выбирает.`,
    tooLate: 'Но волки успевают раньше, и ничего не выходит.',
    split: (names) => `В стае спор: ${names} набирают поровну. Решает случай.`,
    beaverProof: 'У Бобра запасов не убудет.',
    halfEmpty: 'Половины запасов как не бывало.',
    empty: 'Теперь там пусто.',
    refilled: 'Кладовая снова полна.',
    notNeeded: 'А там и так всё цело.',
    found: { predators: 'Здесь живёт хищник!', herbivores: 'Здесь живёт травоядный зверь.' },
    hunch: { predators: 'Так и есть.', herbivores: 'И напрасно.' },
    bluff: 'Или делает вид.',

    eaten: (who, wolves) => `${who} становится добычей волков. За этим выбором — ${wolves}.`,
    left: (who, fox, nights) => `${who} покидает лес: все запасы уносит ${fox} (ночи ${nights}).`,
    votes: (whom, voters, count) => `${whom} получает ${countRu(count, 'голос', 'голоса', 'голосов')}: ${voters}.`,
    abstained: (names) => `Не голосуют: ${names}.`,
    exiled: (who, votes, all) =>
      `${who} отправляется в изгнание: ${countRu(votes, 'голос', 'голоса', 'голосов')} из ${all}.`,

    chart: 'Лес день за днём',
    supplies: 'Запасы',
    gone: 'вне игры',
    key: 'После кражи лента становится тоньше. Крестик — зверя съели, изгнали или оставили без запасов.',
  },
});
