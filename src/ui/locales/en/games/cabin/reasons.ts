import type { CabinReason } from '../../../../../engine/cabin/reasons';
import type { ReasonLines } from '../../room/reasons';

export const reasons: Record<CabinReason, ReasonLines> = {
  'my-finding': ({ name }) => [`I suspect ${name}, from what I saw for myself.`],
  'their-finding': ({ name, other }) => [`${other} says that ${name} is a baddie, and I believe it.`],
  'broke-word': ({ name, when }) => [`${name} took a job ${when}, and it wasn’t done.`],
};
