import { wording } from '../../app/language.svelte';

/** A rule that starts with `§ ` is shown as our ruling. */
export const book = wording({
  en: {
    aim: 'Predators hide among the herbivores. A team wins, its departed too, when only its members are left.',
    roles: 'Who lives here',
    inDeck: (count: number) => (count > 0 ? `in this game: ${count}` : 'not in this game'),
    chapters: [
      {
        title: 'Night',
        rules: [
          'On the first night everyone learns their role and the wolves meet. Only the Mole acts.',
          'Later nights go in this order: wolves, Fox, Beaver, Mole.',
          '§ Whoever most wolves name is eaten, and does nothing that night. A tie is drawn by lot. Wolves can eat the Fox, but not a wolf.',
          'Thefts add up over the whole game. At dawn, an animal with two thefts leaves.',
          '§ You are told when you are robbed, and when the Beaver undoes it. He chooses blind, and can undo a second theft on the night it happens.',
          '§ The Mole learns a team even if that animal is eaten the same night.',
          '§ Nobody may name themselves at night; naming the same animal again is fine.',
          '§ Dawn tells who was eaten and who left, but not their roles, unless the host turns that on.',
        ],
      },
      {
        title: 'Day',
        rules: [
          'Everyone talks and votes. Whoever has the most votes is exiled, and their role is shown. A tie exiles nobody.',
          '§ Ballots are open and can be changed. You may abstain, or vote for yourself.',
        ],
      },
      {
        title: 'The end',
        rules: [
          'The game goes on until one team is alone in the forest. Being as many as the others is not enough.',
          '§ It is a draw if only the Fox and the Beaver remain, or if nobody leaves for six phases in a row, the first night aside.',
        ],
      },
    ],
  },
  ru: {
    aim: 'Среди травоядных прячутся хищники. Побеждает команда, оставшаяся в лесу одна, — вместе со своими выбывшими.',
    roles: 'Кто здесь живёт',
    inDeck: (count) => (count > 0 ? `в этой игре: ${count}` : 'нет в этой игре'),
    chapters: [
      {
        title: 'Ночь',
        rules: [
          'В первую ночь каждый смотрит свою карту, а волки видят стаю. Ходит только Крот.',
          'Дальше ночные ходы идут по очереди: волки, Лиса, Бобёр, Крот.',
          '§ Съедают того, кого назвало больше волков; этой ночью он уже не ходит. При равенстве решает жребий. Лису съесть можно, волка — нет.',
          'Кражи копятся всю игру. На рассвете зверь с двумя кражами выбывает.',
          '§ О краже вам сообщат, о помощи Бобра — тоже. Бобёр выбирает вслепую и успевает отменить даже вторую кражу той же ночи.',
          '§ Крот узнаёт команду, даже если этого зверя той же ночью съели.',
          '§ Ночью нельзя выбрать себя. Выбирать одного и того же зверя снова — можно.',
          '§ На рассвете объявляют, кого съели и кто ушёл, но не их роли — если ведущий не решил иначе.',
        ],
      },
      {
        title: 'День',
        rules: [
          'Все спорят и голосуют. Набравший больше всех голосов отправляется в изгнание и открывает карту. При равенстве все остаются.',
          '§ Голоса видны всем, их можно менять. Можно воздержаться или проголосовать за себя.',
        ],
      },
      {
        title: 'Конец игры',
        rules: [
          'Игра идёт, пока в лесу есть обе команды. Сравняться числом для победы мало.',
          '§ Ничья — если остались только Лиса и Бобёр или если шесть фаз подряд, не считая первой ночи, никто не выбывал.',
        ],
      },
    ],
  },
});
