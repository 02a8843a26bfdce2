import type { RoomView } from '../../../room/view/types';
import { wording } from '../../app/language.svelte';

export const LEAST_PASSPHRASE = 8;

export const t = wording({
  en: {
    heading: 'If a phone is lost',
    move: 'Move to another browser',
    moveHint: 'Open this link, or scan the code, where you want to go on. Your place and history come with it.',
    moveWarning: 'This link is private',
    moveWarningHint: 'Whoever has it plays as you and sees your secrets. Never send it to the group.',
    moveHostHint: 'It carries the host’s keys too: the other browser can then take over as host.',
    showLink: 'Show my private link',
    privateLink: 'Your private link',
    fetching: 'Fetching your place…',
    fetchingHint: 'The room’s history comes from the other phones, or from the relays.',
    otherKeys: 'This browser is already in that room',
    otherKeysHint: 'It is there as someone else. Going on erases that member’s keys from this browser for good.',
    replace: 'Replace them',
    keep: 'Keep them, and open the room',

    backup: 'Save a backup',
    backupHint:
      'The file holds the host’s keys and the game so far, locked with a passphrase. One backup serves for as long as the room lasts: the rest of the history comes from the players. Keep it off this phone.',
    passphrase: 'Passphrase',
    passphraseHint: `At least ${LEAST_PASSPHRASE} characters; a few words are best. Nobody can reset it.`,
    saveBackup: 'Save the file',
    working: 'One moment…',
    saved: 'The backup is saved.',
    notSaved: 'The backup couldn’t be made. Try again.',
    restore: 'Restore from a backup',
    chooseFile: 'The backup file',
    orPaste: 'Or paste its text',
    restoreNow: 'Restore',

    elsewhere: 'Another browser is hosting with your keys',
    elsewhereHint: 'You can make this one the host. The other then steps down.',
    unhosted: 'You are the host, but not from this browser yet',
    unhostedHint: 'The one that was hosting doesn’t answer. You can go on from here.',
    elsewhereBehind:
      'Wait for the newest history to arrive first, or the players may not follow you. If it doesn’t come, the room may have a new link: ask a player for it, and paste it on the home screen.',
    hostHere: 'Host from here',
    hostHereAnyway: 'Host from here anyway',
    hold: {
      unseen: 'Waiting for another player’s phone',
      'cut-off': 'The last results have reached nobody',
      outnumbered: 'More players follow another host',
    },
    holdHint: {
      unseen:
        'No phase ends until one of them has seen that you host from here. With no network, exchange parcels with a player.',
      'cut-off': 'No phase ends until they get out. Go online, or exchange parcels with a player.',
      outnumbered: 'No phase ends here until the other players have come online.',
    },
    split: 'The table is split between two hosts',
    splitHint: (here: number, there: number) =>
      `Players on this side: ${here}. On the other: ${there}. Once the rest come online, everyone follows the majority.`,
    goneOn: 'The room has gone on to a later game',
    goneOnHint: 'This phone didn’t see how it got there. If you have been away, join the others.',
    skipTitle: 'Go on to the later game?',
    skipHint: 'You can’t come back to a game that is unfinished here. If you never left the table, ask the host first.',
    changeSides: 'Join the others',
    changeSidesTitle: 'Follow the other host?',
    changeSidesHint: 'What was played on this side since the split will no longer count for you.',

    offer: 'Offer to host',
    offerHint:
      'The host can hand over to you. If the host is gone for good, a majority of the players can appoint you. The offer lasts until this phase ends.',
    offers: (name: string) => `${name} offers to host`,
    youOffer: 'You have offered to host',
    support: (given: number, needed: number) => `Players in favour: ${given} of the ${needed} needed.`,
    onlyHostDecides: 'Before the deal, only the host can hand over.',
    tooFewToVote: 'Too few people are playing to appoint a host by vote. Only the host can hand over.',
    withdraw: 'Withdraw the offer',
    away: {
      noRoom:
        'Nobody has answered at this link. It may be an old one, or the address of a solo or one-phone game, which opens only where it was made.',
      call: 'Call them back',
      message: 'Our Nightwood room is waiting for you. Please open it, and keep the screen on.',
      noSignal: 'If they have no network',
      gone: 'If they are gone for good',
      elect: 'One of you offers to host, and a majority of the players backs them. The game goes on where it stood.',
      restore: 'A host who has lost their phone can come back from a backup. Otherwise, start afresh.',
      newRoom: 'Make a new room',
    },
    back: 'Back them',
    backTitle: (name: string) => `Back ${name} as host?`,
    backHint:
      'You give them your share of the game’s secret, for good. With a majority’s shares, their device holds every secret. Do it only if the host is really gone.',
    takeOver: 'Become the host',
    mayRewind:
      'The host may be back, or this phone may have missed part of the game. If the others have played on, they won’t follow you.',
    handOver: 'Hand over',
    handOverTitle: (name: string) => `Make ${name} the host?`,
    handOverHint: 'Their device gets every secret of this game and runs it from now on. You stay in the room.',
    newHost: (name: string) => `${name} is the host now`,
    overruled: 'Two devices were hosting at once',
    overruledHint:
      'Every phone now follows one of them. What the other published meanwhile is void, so check your move.',
    understood: 'Got it',

    handSeat: 'Hand a seat over',
    handSeatHint:
      'For a lost phone or a player who leaves. The new device joins by the room’s link first, as a watcher. It gets the seat with all its history, everyone is told, and the old device stops counting.',
    seat: 'Seat',
    newHolder: 'Goes to',
    nobodyWatches: 'Nobody is watching yet. Send the room’s link to the new device, or let a bot take over.',
    handSeatNow: 'Hand it over',
    botTookOver: (seat: string) => `A bot now plays for ${seat}`,
    seatHanded: (seat: string, name: string) =>
      seat === name
        ? `The host handed the seat back to ${name}`
        : `The host handed ${seat}’s seat to a new device: ${name}`,
    seatVacated: {
      left: (name: string) => `${name} has left the room. The game doesn’t wait for the empty seat.`,
      removed: (seat: string) => `The host removed the player in ${seat}’s seat. It is empty for now.`,
      back: (name: string) => `${name} is back in the room, but the seat is still empty.`,
    },
    giveBack: 'Give the seat back',
    giveToBot: 'Let a bot play',
    giveToSubstitute: 'Substitute',
    atTheDoor: (names: string) => `The room is full. Asking for a seat: ${names}.`,
    whoWaits: (name: string) => `${name} (at the door)`,
    yourSeatIsEmpty: 'Your seat is still empty',
    yourSeatIsEmptyHint: 'You are watching until the host gives it back to you.',
    seatLost: 'Your seat has been handed to another device',
    seatLostHint: 'You are watching now. If that is a mistake, ask the host to hand it back.',
  },
  ru: {
    heading: 'Если пропал телефон',
    move: 'Перейти в другой браузер',
    moveHint: 'Откройте эту ссылку или отсканируйте код там, где хотите продолжить. Место и история перейдут с вами.',
    moveWarning: 'Эта ссылка — личная',
    moveWarningHint: 'Любой, у кого она есть, играет за вас и видит ваши тайны. Не отправляйте её в общий чат.',
    moveHostHint: 'В ней и ключи ведущего: другой браузер сможет вести игру вместо этого.',
    showLink: 'Показать личную ссылку',
    privateLink: 'Ваша личная ссылка',
    fetching: 'Ищем ваше место…',
    fetchingHint: 'История комнаты придёт с других телефонов или с реле.',
    otherKeys: 'Этот браузер уже есть в комнате',
    otherKeysHint: 'Но как другой участник. Если продолжить, его ключи навсегда сотрутся из этого браузера.',
    replace: 'Заменить ключи',
    keep: 'Оставить и открыть комнату',

    backup: 'Сделать резервную копию',
    backupHint:
      'В файле — ключи ведущего и вся игра до этой минуты, под паролем. Одной копии хватит на всё время жизни комнаты: остальное придёт от игроков. Храните её не на этом телефоне.',
    passphrase: 'Пароль',
    passphraseHint: `Не короче ${LEAST_PASSPHRASE} символов, лучше несколько слов. Восстановить его нельзя.`,
    saveBackup: 'Сохранить файл',
    working: 'Минутку…',
    saved: 'Копия сохранена.',
    notSaved: 'Не удалось сделать копию. Попробуйте ещё раз.',
    restore: 'Восстановить из копии',
    chooseFile: 'Файл с копией',
    orPaste: 'Или вставьте его текст',
    restoreNow: 'Восстановить',

    elsewhere: 'С вашими ключами игру ведёт другой браузер',
    elsewhereHint: 'Можно вести и отсюда: тогда другой браузер уступит.',
    unhosted: 'Вы ведущий, но пока не в этом браузере',
    unhostedHint: 'Тот, что вёл игру, не отвечает. Можно продолжить отсюда.',
    elsewhereBehind:
      'Сначала дождитесь свежей истории, иначе телефоны игроков могут вас не признать. Если она не приходит, у комнаты могла смениться ссылка: попросите новую у игроков и вставьте её на главной странице.',
    hostHere: 'Вести отсюда',
    hostHereAnyway: 'Всё равно вести отсюда',
    hold: {
      unseen: 'Ждём телефон другого игрока',
      'cut-off': 'Последние итоги ни до кого не дошли',
      outnumbered: 'За другим ведущим больше игроков',
    },
    holdHint: {
      unseen:
        'Фаза не закончится, пока кто-то из игроков не узнает, что вы ведёте отсюда. Если сети нет, обменяйтесь с игроком посылками.',
      'cut-off': 'Пока они не уйдут, фаза не закончится. Выйдите в сеть или обменяйтесь с игроком посылками.',
      outnumbered: 'Фаза здесь не закончится, пока в сеть не выйдут остальные.',
    },
    split: 'Стол разделился между двумя ведущими',
    splitHint: (here, there) =>
      `Игроков на этой стороне: ${here}, на другой: ${there}. Когда в сеть выйдут остальные, все пойдут за большинством.`,
    goneOn: 'В комнате уже идёт другая игра',
    goneOnHint: 'Этот телефон не видел, как до неё дошло. Если вас долго не было, переходите к остальным.',
    skipTitle: 'Перейти к новой игре?',
    skipHint: 'К недоигранной игре вернуться будет нельзя. Если вы никуда не уходили, сначала спросите ведущего.',
    changeSides: 'Перейти к другим',
    changeSidesTitle: 'Перейти к другому ведущему?',
    changeSidesHint: 'Всё, что сыграно на этой стороне после раскола, для вас будет не в счёт.',

    offer: 'Вызваться в ведущие',
    offerHint:
      'Ведущий может передать вам игру. Если он пропал насовсем, вас может назначить большинство игроков. Предложение действует до конца фазы.',
    offers: (name) => `${name} вызывается в ведущие`,
    youOffer: 'Вы вызвались в ведущие',
    support: (given, needed) => `За: ${given} из ${needed} нужных.`,
    onlyHostDecides: 'До раздачи передать комнату может только сам ведущий.',
    tooFewToVote:
      'Людей за столом слишком мало, чтобы выбрать ведущего голосованием. Передать игру может только он сам.',
    withdraw: 'Отозвать предложение',
    away: {
      noRoom:
        'По этой ссылке никто не ответил. Возможно, она устарела или ведёт в игру с ботами либо на одном телефоне: такие открываются только там, где их начали.',
      call: 'Позовите его',
      message: 'Мы ждём тебя в Nightwood. Открой комнату и не гаси экран.',
      noSignal: 'Если у него нет сети',
      gone: 'Если он пропал насовсем',
      elect:
        'Один из вас вызывается в ведущие, а большинство игроков его поддерживает. Игра продолжится с того же места.',
      restore: 'Потерявший телефон ведущий может вернуться из резервной копии. Иначе придётся начать заново.',
      newRoom: 'Создать новую комнату',
    },
    back: 'Поддержать',
    backTitle: (name) => `Пусть ведёт ${name}?`,
    backHint:
      'Вы навсегда отдаёте свою долю секрета игры. С долями большинства на том устройстве окажутся все тайны. Соглашайтесь, только если ведущий действительно пропал.',
    takeOver: 'Стать ведущим',
    mayRewind:
      'Возможно, ведущий вернулся или этот телефон пропустил часть игры. Если остальные играли дальше, они за вами не пойдут.',
    handOver: 'Передать игру',
    handOverTitle: (name) => `Пусть дальше ведёт ${name}?`,
    handOverHint: 'На то устройство перейдут все тайны этой игры, и вести будет оно. Вы останетесь в комнате.',
    newHost: (name) => `Теперь ведёт ${name}`,
    overruled: 'Игру вели сразу два устройства',
    overruledHint:
      'Теперь все телефоны следуют за одним из них. То, что успело другое, не в счёт, — проверьте свой ход.',
    understood: 'Понятно',

    handSeat: 'Передать место',
    handSeatHint:
      'Если игрок потерял телефон или уходит. Сначала новое устройство входит по ссылке как зритель. Оно получит место со всей историей, об этом узнают все, а ходы со старого устройства учитываться перестанут.',
    seat: 'Чьё место',
    newHolder: 'Кому',
    nobodyWatches: 'Зрителей пока нет. Отправьте ссылку на комнату на новое устройство или отдайте место боту.',
    handSeatNow: 'Передать',
    botTookOver: (seat) => `На месте «${seat}» теперь играет бот`,
    seatHanded: (seat, name) =>
      seat === name ? `${name} возвращается за стол` : `Место «${seat}» передано на новое устройство: ${name}`,
    seatVacated: {
      left: (name) => `${name} покидает комнату. Игра не ждёт хода с пустого места.`,
      removed: (seat) => `Ведущий удалил игрока. Место «${seat}» пока пустует.`,
      back: (name) => `${name} снова в комнате, но место ещё пустует.`,
    },
    giveBack: 'Вернуть место',
    giveToBot: 'Отдать боту',
    giveToSubstitute: 'Заменить',
    atTheDoor: (names) => `В комнате нет мест. Просятся за стол: ${names}.`,
    whoWaits: (name) => `${name} (у двери)`,
    yourSeatIsEmpty: 'Ваше место ещё пустует',
    yourSeatIsEmptyHint: 'Вы зритель, пока ведущий не вернёт его вам.',
    seatLost: 'Ваше место передано другому устройству',
    seatLostHint: 'Теперь вы зритель. Если это ошибка, попросите ведущего вернуть вам место.',
  },
});

/** Why the players can't appoint a host just now, or null if they can. */
export const whyNoVote = ({ hosting, stage }: RoomView) =>
  hosting.canElect ? null : stage.kind === 'play' ? t.tooFewToVote : t.onlyHostDecides;
