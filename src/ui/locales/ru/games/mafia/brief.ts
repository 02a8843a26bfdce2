import type * as en from '../../../en/games/mafia/brief';

export const brief: typeof en.brief = {
  deck: (cards) => `Колода: ${cards}.`,
  rolesHidden: 'Роль открывается только при изгнании.',
  quoted: (text) => `«${text}»`,
  ownCard: (name, team) => `${name} (${team}) — своя карта этого стола. На ней написано:`,
};
