// These functions run inside a page, before its own scripts.

/** Keeps WebRTC on loopback, also where the tests have no network namespace. */
export function keepToLoopback() {
  const { setRemoteDescription } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.setRemoteDescription = function ({ type, sdp }) {
    const lines = sdp.split('\r\n').filter((line) => !line.startsWith('a=candidate') || line.includes(' 127.0.0.1 '));
    return setRemoteDescription.call(this, { type, sdp: lines.join('\r\n') });
  };
}

/**
 * Playwright's offline mode leaves WebRTC and open WebSockets alone. With this, any of them that is used while the page
 * is cut off goes silent for good, in both directions, and nobody is told: as when a phone loses its signal.
 */
export function installPlug() {
  // With only loopback Chromium always says that it is offline, so the plug speaks for it.
  Object.defineProperty(Navigator.prototype, 'onLine', { get: () => !window.isCutOff });
  for (const type of ['online', 'offline']) {
    addEventListener(type, (event) => event.isTrusted && event.stopImmediatePropagation());
  }

  const dead = new WeakSet();
  const isDead = (connection) => {
    if (window.isCutOff) dead.add(connection);
    return dead.has(connection);
  };

  for (const { prototype } of [RTCDataChannel, WebSocket]) {
    const { send, close } = prototype;
    const onmessage = Object.getOwnPropertyDescriptor(prototype, 'onmessage');
    prototype.send = function (data) {
      if (!isDead(this)) send.call(this, data);
    };
    prototype.close = function (...reason) {
      if (!isDead(this)) close.apply(this, reason);
    };
    Object.defineProperty(prototype, 'onmessage', {
      ...onmessage,
      set(listener) {
        onmessage.set.call(this, listener && ((event) => isDead(this) || listener.call(this, event)));
      },
    });
  }

  // Closing a connection would say goodbye to the other end.
  const { close } = RTCPeerConnection.prototype;
  RTCPeerConnection.prototype.close = function () {
    if (!window.isCutOff) close.call(this);
  };
}

export function setCutOff(isCutOff: boolean) {
  window.isCutOff = isCutOff;
}

/** As behind a firewall that lets no UDP through: handshakes are made, and no link ever comes of them. */
export function blockWebrtc() {
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(config) {
      super({ ...config, iceServers: [], iceTransportPolicy: 'relay' });
    }
  };
}
