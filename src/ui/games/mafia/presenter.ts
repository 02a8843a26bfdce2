import type { Mafia } from '../../../engine/mafia/types';
import type { Presenter } from '../../screens/game/presenter';

export const presenter = {} as Presenter<Mafia>;
