import { lazy } from '../../app/lazy.svelte';

export const predict = lazy(() => import('./Predict.svelte'), 'story');
