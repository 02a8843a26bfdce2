import { getContext, setContext } from 'svelte';

const IS_EARLIER = Symbol();

/** Tells the ending inside a component that it was opened from a list or a menu, and is not the room's end screen. */
export const provideIsEarlier = () => void setContext(IS_EARLIER, true);

export const useIsEarlier = () => getContext(IS_EARLIER) === true;
