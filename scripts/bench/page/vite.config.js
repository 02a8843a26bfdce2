// Apart from the app's build, so that the baselines are the packages as they are published.
const input = ['cache', 'nacl', 'seed', 'webrtc'].map((name) => `${import.meta.dirname}/${name}.html`);

export default { base: './', publicDir: false, build: { rolldownOptions: { input } } };
