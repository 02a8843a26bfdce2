import { createIntake } from '../../../src/sync/doc/intake';
import { createStore } from '../../../src/sync/doc/store';
import { LIMITS } from '../../../src/sync/limits';
import { reassembler } from '../../../src/sync/mesh/frames';
import { createMesh, randomId } from '../../../src/sync/mesh/mesh';
import { decodeMessage } from '../../../src/sync/mesh/messages';
import { admissionFor } from './entries';

/** The two ends of an in-memory channel. Each keeps a log of the messages sent from it. */
export function wire(onClose = () => {}) {
  const ends = [0, 1].map((side) => {
    const reassemble = reassembler();
    const end = {
      sent: [],
      frames: [],
      isLosing: false,
      congested: false,
      listener: null,
      isCongested: () => end.congested,
      listen: (listener) => (end.listener = listener),
      send(frame) {
        end.frames.push(frame);
        const bytes = reassemble(frame);
        const message = bytes && decodeMessage(bytes);
        if (message) end.sent.push(message);
        if (!end.isLosing) queueMicrotask(() => ends[1 - side].listener?.frame(frame));
      },
      close: onClose,
    };
    return end;
  });
  return ends;
}

export function device({
  admit = undefined,
  admission = admissionFor(admit),
  limits = undefined,
  id = randomId(),
} = {}) {
  const store = createStore();
  const intake = createIntake(store, admission, { ...LIMITS, ...limits });
  const mesh = createMesh(store, intake);
  const broadcasts = [];
  mesh.onBroadcast((message) => broadcasts.push(new TextDecoder().decode(message)));
  return { id, store, intake, mesh, broadcasts, ids: () => store.tree.ids().sort() };
}

export function connect(one, other) {
  const ends = wire(() => {
    one.mesh.detach(other.id);
    other.mesh.detach(one.id);
  });
  one.mesh.attach(other.id, ends[0]);
  other.mesh.attach(one.id, ends[1]);
  return ends;
}

export const connectAll = (devices) =>
  devices.flatMap((one, i) => devices.slice(i + 1).flatMap((other) => connect(one, other)));

export const sentOver = (ends, type) => ends.flatMap(({ sent }) => sent).filter((message) => message.type === type);
