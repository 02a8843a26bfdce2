/** The house rules that more than one game has. Each such game's namespace includes them. */
export const commonRules = {
  title: 'House rules',
  none: 'None. Best for a first game.',
  secretBallot: { name: 'Secret ballot', gist: 'Only the totals are shown, once the vote has closed.' },
  runoff: { name: 'Run-off', gist: 'After a tie, everyone votes once more, among those tied.' },
  lastWords: { name: 'Last words', gist: 'Whoever is voted out speaks before their role is shown.' },
  revealRoles: { name: 'Show the roles of those who go at night', gist: 'Otherwise only exile reveals a role.' },
};
