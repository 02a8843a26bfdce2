import { abilitiesOf, EFFECTS, isThreat } from '../../../engine/mafia/card';
import type { Mafia } from '../../../engine/mafia/types';
import type { GameScreens } from '../../screens/game/screens';
import { PORTRAITS, SCENES } from './art';
import { countOf, factsOf, pilesShown } from './cards/deck-facts';
import { intro as t } from './words';

/** A card is two or three short sentences, so it names no more effects than this. */
const MAX_DEEDS = 5;

const sentences = (...parts: (string | false)[]) => parts.filter(Boolean).join(' ');

export const introOf: GameScreens<Mafia>['intro'] = (setup, players) => {
  const piles = pilesShown(setup, players);
  const cards = piles.map(({ card }) => card);
  const facts = factsOf(piles);
  const mafia = countOf(piles, ({ team }) => team === 'mafia');
  const loners = countOf(piles, ({ team }) => team === 'alone');
  const deeds = EFFECTS.filter((effect) => facts.effects.has(effect)).map((effect) => t.deeds[effect]);
  const sleuth = cards.find((card) => card.team === 'town' && abilitiesOf(card).length > 0);
  return [
    {
      picture: PORTRAITS[cards.find(isThreat)?.portrait ?? 'mafioso'],
      title: t.teams(facts.hasMafia),
      text: sentences(mafia > 0 ? t.mafia(mafia, countOf(piles)) : t.noMafia, loners > 0 && t.loners(loners)),
    },
    {
      picture: sleuth ? PORTRAITS[sleuth.portrait] : SCENES.night,
      title: t.night,
      text:
        deeds.length > 0
          ? sentences(
              t.picks(deeds.slice(0, MAX_DEEDS), deeds.length > MAX_DEEDS),
              setup.firstNight !== 'full' && t.meet,
            )
          : t.noDeeds,
    },
    { picture: PORTRAITS.citizen, title: t.day, text: sentences(t.vote(setup), facts.loners['be-exiled'] && t.beware) },
  ];
};
