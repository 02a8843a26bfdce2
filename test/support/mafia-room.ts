// Mafia in a room: decks that press on its limits, and ways to play one.
import { CARD_LIMITS } from '../../src/engine/mafia/card';
import { MAX_OWN_CARDS } from '../../src/engine/mafia/deck';
import { diceOf } from '../engine/dice';
import { dealt } from './memory-room';

export const ownCard = (id, name, fields = {}) => ({ id, name, portrait: 'stranger', team: 'town', ...fields });

/** A game whose host has no seat, so that any role can go offline. */
export const mafiaRoom = (players, setup, terms) =>
  dealt(players, { game: 'mafia', setup, hostPlays: false, ...terms });

export const holding = (room, role) => room.phones.filter(({ view }) => view.stage.play?.now.view?.role === role);

/** Ids and texts of full length that don't compress. By default, each letter takes three bytes. */
export function longWords(letterOf = (dice) => String.fromCharCode(0x4e00 + dice.roll(20_000))) {
  const dice = diceOf('long words');
  const run = (length, next) => Array.from({ length }, next).join('');
  return {
    id: () => run(CARD_LIMITS.idLength, () => String.fromCharCode(97 + dice.roll(26))),
    text: (length) => run(length, () => letterOf(dice)),
  };
}

/** As many own cards as a deck may have, with every field at its longest. It deals five of them. */
export function largestDeck({ id, text } = longWords()) {
  const ability = () => ({
    id: id(),
    name: text(CARD_LIMITS.nameLength),
    effects: ['learn-visitors', 'learn-visit', 'disguise'],
    as: 'alone',
    target: 'strangers',
    noRepeat: false,
    joint: false,
    uses: CARD_LIMITS.uses,
    nights: 'even',
    fromNight: 10,
    untilNight: CARD_LIMITS.night,
  });
  const sides = [{ team: 'mafia' }, { team: 'town' }, { team: 'town' }];
  const cards = Array.from({ length: MAX_OWN_CARDS }, (_, i) => ({
    id: id(),
    name: text(CARD_LIMITS.nameLength),
    text: text(CARD_LIMITS.textLength),
    portrait: 'bodyguard',
    ...(sides[i] ?? { team: 'alone', goal: 'be-exiled' }),
    abilities: Array.from({ length: CARD_LIMITS.abilities }, ability),
    showsAs: 'alone',
    ballotWeight: 1,
    knows: 'same-card',
    survives: CARD_LIMITS.survives,
  }));
  const roles = Object.fromEntries(cards.map((card, i) => [card.id, Number(i < 5)]));
  return { name: text(CARD_LIMITS.nameLength), roles, cards };
}
