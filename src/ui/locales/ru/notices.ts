import type * as en from '../en/notices';

export const notices: typeof en.notices = {
  noScript: 'Для игры нужен JavaScript.',
  tooOld: 'Этот браузер устарел',
  tooOldHint:
    'Подойдут iOS и Safari 16.4, Chrome 111, Firefox 115 и более новые версии. Обновите браузер или откройте ссылку на другом устройстве.',
};
