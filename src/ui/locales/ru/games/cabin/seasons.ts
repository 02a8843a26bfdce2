import type * as en from '../../../en/games/cabin/seasons';
import { keeping } from '../../keeping';
import { counted } from '../../plural';
import { fileRefusals } from '../../setup-files';

export const editor: typeof en.editor = {
  ...keeping,
  tabs: { edit: 'Правка', keep: 'Сохранить', open: 'Открыть' },
  name: 'Название сезона',

  headings: { numbers: 'Числа', roles: 'Роли', rulings: 'Спорные места' },
  even: { label: 'На равных', hint: 'Всё, что вы не задали сами, подстроится под размер стола.' },
  numbers: {
    baddieCount: { label: 'Плохиши', hint: 'Знают друг друга' },
    startParts: { label: 'Деталей на старте', hint: 'Уже стоят на автобусе' },
    partsNeeded: { label: 'Нужно деталей', hint: 'Чтобы автобус поехал' },
    days: { label: 'Дней', hint: 'На сколько хватит припасов' },
    closetPlaces: { label: 'Мест в чулане', hint: 'Дальше — только замена' },
  },
  deck: (cards, players) =>
    `${counted(cards, 'роль', 'роли', 'ролей')} на ${counted(players, 'игрока', 'игроков', 'игроков')}.`,
  leftOut: (count) => `Жребий отложит ${counted(count, 'лишнюю', 'лишние', 'лишних')}.`,
  classmates: (count) => `За столом будет ${counted(count, 'одноклассник', 'одноклассника', 'одноклассников')}.`,

  outcomes: {
    saved: 'Сохранено. На этом устройстве его можно открыть в любой комнате.',
    'beside-namesake': 'Сохранено. Прежний сезон с этим названием тоже на месте.',
    'already-saved': 'Этот сезон уже сохранён.',
    'no-storage': keeping.noStorage,
    unplayable: 'Этот сезон пока нельзя ни сохранить, ни переслать.',
  },
  link: 'Ссылка на сезон',

  saved: 'Сохранённые сезоны',
  deleteAsk: (name) => `Удалить сезон «${name}»?`,
  paste: 'Вставьте ссылку',
  opened: (name) => `Теперь в комнате сезон «${name}»`,
  refused: 'Сезон не открывается',

  seasonOf: (game) => `Сезон игры «${game}»`,
  startRoom: 'Создать с ним комнату',
};

export const refusals: typeof en.refusals = {
  ...fileRefusals,
  causes: {
    ...fileRefusals.causes,
    empty: 'Здесь пусто. Вставьте ссылку на сезон или выберите его файл.',
    'not-a-season': 'Это не сезон. В ссылке на сезон есть #/season/, а в его файле — "format": "nightwood-season".',
    'other-game': 'Это сезон другой игры.',
    'cut-link':
      'Здесь ссылка обрывается: целая кончается номером версии. Скопируйте её полностью или попросите заново.',
    'not-an-object': 'Здесь нужны роли с их числом, например {"blonde": 2}.',
  },
  syntax: { ...fileRefusals.syntax, trailing: 'Сезон кончился, а файл продолжается.' },
  tooLarge: (kilobytes) => `Здесь больше ${kilobytes} КБ, а таких сезонов не бывает. Проверьте, то ли вы выбрали.`,
  newer: (version) =>
    `Версия ${version} — из более нового Nightwood. Обновите приложение с главного экрана и откройте сезон снова.`,
  unknownField: (known) => `Такого поля нет. Есть такие: ${known}.`,
  notAChoice: (known) => `Здесь может быть только: ${known}.`,
  outOfRange: (min, max) => `Здесь нужно целое число от ${min} до ${max}, без кавычек.`,
  busAlreadyWhole: (start, needed) =>
    `Деталей на старте должно быть меньше, чем нужно собрать, а здесь их ${start} из ${needed}.`,
};
