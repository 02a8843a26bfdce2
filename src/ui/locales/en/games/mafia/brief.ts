export const brief = {
  deck: (cards: string) => `The deck: ${cards}.`,
  rolesHidden: 'Only exile reveals a role.',
  quoted: (text: string) => `“${text}”`,
  ownCard: (name: string, team: string) => `${name} (${team}) is this table’s own card. It reads:`,
};
