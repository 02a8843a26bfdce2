import { networkInterfaces } from 'node:os';
import { addresses, banner } from './addresses';
import { localNetwork, startSite, type Site } from './site';

/** Serves a built app until the process ends, and says where. */
export async function serve(folder: string, host: string, port: number): Promise<void> {
  // Read afresh each time, since a laptop may join the Wi-Fi after it has started.
  const where = () => addresses(host, site.port, networkInterfaces());
  const site: Site = await startSite({ folder, host, port, network: () => localNetwork(where().home[0]) });
  console.log(banner(where()));
}
