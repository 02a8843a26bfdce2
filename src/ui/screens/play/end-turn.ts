import { createContext } from 'svelte';

/** In a game on one phone, ends the turn of whoever has the phone. */
export const [useEndTurn, provideEndTurn] = createContext<() => void>();
