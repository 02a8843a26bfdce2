import type { Role } from '../names';
import { beaver } from './beaver';
import type { Card } from './card';
import { fox } from './fox';
import { hare } from './hare';
import { mole } from './mole';
import { wolf } from './wolf';

export const CARDS: Record<Role, Card> = { wolf, fox, beaver, mole, hare };
