import { createContext } from 'svelte';
import type { Game } from '../../../engine/core';
import { lazy, type LazyModule } from '../../app/lazy.svelte';
import type { GameManifest, GameManifests } from './manifest';
import type { GameScreens } from './screens';

export interface LoadedGame {
  readonly manifest: GameManifest;
  readonly screens: GameScreens;
  /** Every version of its rules, the newest first. */
  readonly versions: readonly Game[];
}

async function load(manifest: GameManifest): Promise<LoadedGame> {
  const [screens, versions] = await Promise.all([manifest.screens(), manifest.rules()]);
  return { manifest, screens, versions };
}

/** The games of this release. Screens learn of them only from this, through `useCatalog`. */
export class Catalog {
  readonly manifests: readonly GameManifest[];
  private readonly modules: Record<string, LazyModule<LoadedGame>>;

  constructor(manifests: GameManifests) {
    this.manifests = Object.values(manifests);
    this.modules = Object.fromEntries(this.manifests.map((one) => [one.id, lazy(() => load(one), one.id)]));
  }

  /** A game's manifest. Where the game is unknown, or not known yet, the first game lends its look. */
  manifest(id?: string): GameManifest {
    return this.manifests.find((one) => one.id === id) ?? this.manifests[0]!;
  }

  /** The screens and rules that go with `manifest(id)`. */
  module(id?: string): LazyModule<LoadedGame> {
    return this.modules[this.manifest(id).id]!;
  }

  /** Every version of a game's rules, or none if this release doesn't have the game. Its screens load beside them. */
  readonly loadRules = async (id: string): Promise<readonly Game[]> => {
    void this.module(id).prefetch();
    return (await this.manifests.find((one) => one.id === id)?.rules()) ?? [];
  };
}

export const [useCatalog, provideCatalog] = createContext<Catalog>();

/** The game on screen, below a `GameProvider`. */
export const [useGame, provideGame] = createContext<LoadedGame>();
