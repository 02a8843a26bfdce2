import type { CodeProblem } from '../../room/codes/armor';
import { wording } from '../app/language.svelte';

/** Why a pasted code or a picked file, of any kind, did not open. */
export const codeProblem = wording<Record<CodeProblem | 'wrong-passphrase' | 'unreadable', string>>({
  en: {
    empty: 'There is nothing here yet. Paste the code or choose the file.',
    'no-code': 'There is no Nightwood code here. A code starts with the words BEGIN NIGHTWOOD.',
    'other-kind': 'This is another kind of code. A BACKUP restores a room; a PARCEL carries moves and results.',
    cut: 'Part of the code is missing. Copy all of it, from BEGIN to END, or use a file instead.',
    mangled: 'Some letters in the code were changed on the way. Get it again, as a file if you can.',
    newer: 'This code was made by a newer Nightwood. Update the app from the home screen, then try again.',
    'too-large': 'This is too large to be a Nightwood code. Check that it is the right file.',
    'wrong-passphrase': 'The passphrase doesn’t fit. Check the capitals and the keyboard’s language.',
    unreadable: 'The file can’t be read. Save it to this device and choose it again.',
  },
  ru: {
    empty: 'Здесь пока пусто. Вставьте код или выберите файл.',
    'no-code': 'Здесь нет кода Nightwood. Код начинается со слов BEGIN NIGHTWOOD.',
    'other-kind': 'Это код другого вида: BACKUP восстанавливает комнату, а PARCEL передаёт ходы и итоги.',
    cut: 'В коде не хватает части. Скопируйте его целиком, от BEGIN до END, или передайте файлом.',
    mangled: 'По дороге в коде изменились символы. Получите его заново, лучше файлом.',
    newer: 'Код создан в более новой версии. Обновите приложение на главном экране и попробуйте снова.',
    'too-large': 'Для кода Nightwood это слишком много. Проверьте, тот ли это файл.',
    'wrong-passphrase': 'Пароль не подходит. Проверьте заглавные буквы и раскладку.',
    unreadable: 'Файл не читается. Сохраните его на это устройство и выберите ещё раз.',
  },
});
