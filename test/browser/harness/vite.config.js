import { slimPeer } from '../../../scripts/slim-peer.ts';

export default { base: './', publicDir: false, plugins: [slimPeer()] };
