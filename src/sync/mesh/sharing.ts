import type { IdTree } from '../doc/id-tree';
import type { Store } from '../doc/store';
import { listeners } from '../util/listeners';

/**
 * Tracks which of this device's entries a peer is known to hold. Having pushed one is not enough, since the connection
 * may have died unnoticed.
 */
export interface Sharing {
  isShared(id: string): boolean;
  /** Records that a peer holds these entries. Ids that this device doesn't hold are ignored. */
  confirm(ids: string[]): void;
  confirmAll(tree: IdTree): void;
  onChange(listener: () => void): void;
}

export function trackSharing(store: Store): Sharing {
  const shared = new Set<string>();
  const changes = listeners();

  function confirm(ids: string[]) {
    const before = shared.size;
    for (const id of ids) if (store.has(id)) shared.add(id);
    if (shared.size > before) changes.emit();
  }

  store.onRemove((ids) => ids.forEach((id) => shared.delete(id)));

  return {
    isShared: (id) => shared.has(id),
    confirm,
    confirmAll(tree) {
      if (shared.size < store.size().entries) confirm(tree.ids());
    },
    onChange: changes.add,
  };
}
