/** The sides, as the lobby's forecast names them. */
export const balance = {
  herbivores: {
    name: 'Herbivores',
    leans: 'The herbivores have the edge',
    lopsided: 'The herbivores win far more often',
  },
  predators: { name: 'Predators', leans: 'The predators have the edge', lopsided: 'The predators win far more often' },
};
