import type * as en from '../../../en/games/forest/brief';

export const brief: typeof en.brief = {
  goal: 'Хищники прячутся среди травоядных и охотятся по ночам. Днём все решают, кого изгнать.',
  rolesShown: 'Роли всех выбывших открываются.',
  rolesHidden: 'Роль открывается только при изгнании.',
};
