import type { Device } from '../device/device';
import { localPlayerDevice } from '../device/local-identity';
import type { Presence } from '../device/presence';
import { Player } from '../player/player';
import { Reader } from '../player/reader';
import { isOrphaned } from '../record/seating';
import { Viewer } from '../view/room-view';
import type { Holder } from '../wire/entry';

/** A local player reads, declares and sees the room through the same classes as a member on a device of their own. */
export interface LocalPlayer {
  holder: Holder;
  reader: Reader;
  player: Player;
  viewer: Viewer;
}

/** The local players whose keys this device holds. */
export class LocalPlayers {
  private living = new Map<string, LocalPlayer>();

  constructor(
    private readonly device: Device,
    private readonly isShared: (id: string) => boolean,
    private readonly presence: () => Presence,
    private readonly onChange: () => void,
  ) {}

  all(): LocalPlayer[] {
    const { ledger, signer } = this.device;
    const own = ledger.record.members.filter((member) => member.lodging && !isOrphaned(member, signer.key));
    this.living = new Map(own.map((holder) => [holder.key, this.living.get(holder.key) ?? this.open(holder)]));
    return [...this.living.values()];
  }

  get(key: string | null): LocalPlayer | undefined {
    return key === null ? undefined : this.all().find(({ holder }) => holder.key === key);
  }

  /** Does the next duty that any of them has, and returns whether there was one. */
  async step(): Promise<boolean> {
    for (const { player } of this.all()) if (await player.step()) return true;
    return false;
  }

  private open(holder: Holder): LocalPlayer {
    const device = localPlayerDevice(this.device, holder.lodging ?? { number: 0 });
    const reader = new Reader(device, this.onChange);
    const player = new Player(device, reader);
    const isGettingReady = player.isGettingReady.bind(player);
    const sources = { ledger: device.ledger, reader, isShared: this.isShared, isGettingReady };
    return { holder, reader, player, viewer: new Viewer(device, sources, this.presence) };
  }
}
