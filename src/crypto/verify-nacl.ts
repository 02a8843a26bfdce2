import nacl from 'tweetnacl';

export type VerifyJob = [message: Uint8Array, signature: Uint8Array, key: Uint8Array];

/** The jobs that the worker has been given, oldest first. It answers them in that order. */
const waiting: { job: VerifyJob; answer(valid: boolean): void }[] = [];
/** Undefined until the first job, so that a browser with Ed25519 never fetches it. Null where no worker can run. */
let worker: Worker | null | undefined;

function startWorker(): Worker | null {
  if (typeof Worker === 'undefined') return null;
  const started = new Worker(new URL('./verify-worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<boolean>) => waiting.shift()?.answer(data);
  started.onerror = () => {
    started.terminate();
    worker = null;
    for (const { job, answer } of waiting.splice(0)) answer(nacl.sign.detached.verify(...job));
  };
  return started;
}

/** The fallback for WebCrypto. tweetnacl takes milliseconds for each signature, so it runs in a worker if it can. */
export function verifyWithNacl(...job: VerifyJob): Promise<boolean> {
  if (worker === undefined) worker = startWorker();
  if (!worker) return Promise.resolve(nacl.sign.detached.verify(...job));
  // A view would be cloned with the whole buffer behind it.
  worker.postMessage(job.map((bytes) => bytes.slice()));
  return new Promise((answer) => waiting.push({ job, answer }));
}
