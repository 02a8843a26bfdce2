import { lazy } from '../../app/lazy.svelte';

export const predict = lazy(() => import('./Predict.svelte'), 'story');
export const predictSheet = lazy(() => import('./PredictSheet.svelte'), 'story');
