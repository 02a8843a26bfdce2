import type * as en from '../en/keeping';

export const keeping: typeof en.keeping = {
  sections: 'Разделы',
  done: 'Готово',
  save: 'Сохранить на устройстве',
  share: 'Поделиться',
  copy: 'Копировать ссылку',
  copied: 'Скопировано',
  asFile: 'Файлом',
  noneSaved: 'На этом устройстве их пока нет.',
  deleteOne: (name) => `Удалить: ${name}`,
  delete: 'Удалить',
  fromElsewhere: 'По ссылке или из файла',
  open: 'Взять',
  chooseFile: 'Выбрать файл',
  undo: 'Вернуть прежний',
  refusedFile: (file) => `Файл «${file}» не открывается`,
  noStorage: 'Не сохранилось: память браузера заполнена или закрыта. Оставьте себе ссылку или файл.',
  rename: 'Переименовать',
  renameOne: (name) => `Переименовать: ${name}`,
  newName: 'Новое название',
};
