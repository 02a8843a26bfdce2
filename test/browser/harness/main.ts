// A page that holds src/sync and nothing else. Bytes cross to and from the test as base64url.
import { fromBase64Url, toBase64Url } from '../../../src/crypto/bytes';
import { readEnvelope } from '../../../src/crypto/envelope';
import { forgetCache, openSync } from '../../../src/sync';

window.harness = {
  forgetCache,
  async join({ secret, relays = [], mailbox = false, isHub = false, ...options }) {
    await this.sync?.close();
    const settings = { relays, iceServers: [], mailbox };
    const gate = { judge: () => 'now', ration: (all) => all, version: () => 0 };
    this.sync = await openSync({ gate, cache: false, settings, ...options, secret: fromBase64Url(secret) });
    this.sync.play({ isHub, isLive: false });
    this.reported = this.sync.entries().map(({ id }) => id);
    this.broadcasts = [];
    // Read only when told of a change, so that tests also see whether changes are reported.
    const read = () => ({ ...this.sync.status(), collected: this.sync.collected() });
    this.status = read();
    this.sync.onStatus(() => (this.status = read()));
    this.sync.onEntries((entries) => this.reported.push(...entries.map(({ id }) => id)));
    this.sync.onShout((message) => this.broadcasts.push(new TextDecoder().decode(message)));
  },
  add(entries) {
    this.sync.add(entries.map((text) => readEnvelope(fromBase64Url(text))));
  },
  entries() {
    return this.sync.entries().map(({ bytes }) => toBase64Url(bytes));
  },
};
