/** The sides, as the lobby's forecast names them. */
export const balance = {
  graduates: { name: 'Graduates', leans: 'The graduates have the edge', lopsided: 'The graduates win far more often' },
  baddies: { name: 'Baddies', leans: 'The baddies have the edge', lopsided: 'The baddies win far more often' },
};
