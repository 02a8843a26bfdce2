export const brief = {
  goal: 'Predators hide among the herbivores and hunt by night. By day, everyone votes on whom to exile.',
  rolesShown: 'The role of everyone who goes is shown.',
  rolesHidden: 'Only exile reveals a role.',
};
