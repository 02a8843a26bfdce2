import { lazy } from '../../app/lazy.svelte';

export const transferSheet = lazy(() => import('./TransferSheet.svelte'));
