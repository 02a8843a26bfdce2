import { countEn, countRu, wording } from '../app/language.svelte';

export const t = wording({
  en: {
    name: 'A player’s name',
    add: 'Add',
    lobbyHint:
      'Add everyone who is at the table. You will pass this phone round, and each sees only their own secrets.',
    forAll: 'For everyone to see',
    readOut: 'Read the news aloud, then pass the phone round. The order is drawn anew each time.',
    firstRound: 'Pass the phone round. Everyone takes the same steps, so no turn gives a role away.',
    talk: 'Talk it over. Anyone can take the phone again to change their move.',
    nobody: 'Nobody here has a move in this phase.',
    start: 'Pass the phone round',
    again: 'Go round again',
    change: 'Take another turn',
    close: 'Close the phase',
    passTo: 'Pass the phone to',
    left: (count: number) => (count === 0 ? 'The last turn of the round' : `Then ${countEn(count, 'more turn')}`),
    shield: 'Nobody else should see the screen.',
    itsMe: (name: string) => `I am ${name}`,
    done: 'Hide and pass on',
  },
  ru: {
    name: 'Имя игрока',
    add: 'Добавить',
    lobbyHint: 'Впишите всех, кто сидит за столом. Телефон пойдёт по кругу, и каждый увидит только свои секреты.',
    forAll: 'Это видят все',
    readOut: 'Прочтите новости вслух и пустите телефон по кругу. Очерёдность каждый раз новая.',
    firstRound: 'Пустите телефон по кругу. Все делают одно и то же, так что никто не выдаст свою роль.',
    talk: 'Обсудите. Любой может снова взять телефон и изменить свой ход.',
    nobody: 'В этой фазе никто из вас не ходит.',
    start: 'Пустить по кругу',
    again: 'Ещё круг',
    change: 'Изменить ход',
    close: 'Завершить фазу',
    passTo: 'Телефон берёт',
    left: (count) =>
      count === 0 ? 'Последний ход в этом круге' : `Потом ещё ${countRu(count, 'ход', 'хода', 'ходов')}`,
    shield: 'Остальные не должны видеть экран.',
    itsMe: (name) => `Это я, ${name}`,
    done: 'Скрыть и передать',
  },
});
