export type { Bot, Glimpse, Intent, Sight } from '../engine/core';
