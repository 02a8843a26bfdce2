import nacl from 'tweetnacl';
import type { VerifyJob } from './verify-nacl';

self.onmessage = ({ data }: MessageEvent<VerifyJob>) => self.postMessage(nacl.sign.detached.verify(...data));
